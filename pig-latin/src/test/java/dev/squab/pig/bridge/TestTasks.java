package dev.squab.pig.bridge;

import dev.squab.task.StandaloneContext;
import dev.squab.vector.Vector;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.util.ObjectSerializer;
import org.apache.pig.impl.util.UDFContext;

/** Makes the context of a task for functions that are tested without a script. */
final class TestTasks {
  private TestTasks() {}

  static StandaloneContext newContext(Path scratch) throws IOException {
    Configuration configuration = new Configuration(false);
    configuration.set(
        PigTask.IMPORTS, ObjectSerializer.serialize(PigContext.getPackageImportList()));
    configuration.set(PigTask.USER_CODE, ClassSlot.locationOf(TestTasks.class));
    UDFContext.getUDFContext().serialize(configuration);
    return new StandaloneContext(configuration, scratch);
  }

  static UserClass userClass(Class<?> type, String... arguments) {
    return new UserClass(type.getName(), List.of(arguments), "1");
  }

  static List<Object> values(Vector vector) {
    return IntStream.range(0, vector.size()).mapToObj(vector::get).toList();
  }
}
