package dev.squab.pig.translate;

import dev.squab.format.FileOutput;
import dev.squab.pig.stream.Command;
import dev.squab.pig.stream.Streaming;
import dev.squab.plan.Node;
import dev.squab.task.Setting;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.pig.PigConfiguration;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.logical.relational.LOStore;
import org.apache.pig.newplan.logical.relational.LOStream;
import org.jspecify.annotations.Nullable;

/** STREAM. */
final class Streams {
  private Streams() {}

  static Relation translate(Statement statement, LOStream stream) throws IOException {
    Command command = Command.of(stream.getStreamingCommand(), statement.script().configuration());
    statement.script().commandFiles().putAll(command.files());
    useTasksOfPigsSize(statement.script().configuration());
    Relation input = statement.input();
    Node node =
        statement
            .builder()
            .apply(input.node(), new Streaming(command, input.packed(), nearestOutput(stream)));
    return new Relation(node, true);
  }

  /**
   * A command such as {@code sort} or {@code grep} shows where one task ends and the next begins,
   * so input that Pig gives to one task must not be divided.
   */
  private static void useTasksOfPigsSize(Configuration configuration) throws IOException {
    long block = FileSystem.get(configuration).getDefaultBlockSize(new Path("."));
    long split = configuration.getLong(PigConfiguration.PIG_MAX_COMBINED_SPLIT_SIZE, block);
    configuration.setIfUnset(
        Setting.TASK_MIN_BYTES.key(), Long.toString(split > 0 ? split : block));
  }

  /** The first place where rows that come of the command are stored. */
  private static @Nullable FileOutput nearestOutput(LOStream stream) {
    Operator operator = stream;
    while (!(operator instanceof LOStore store)) {
      operator = Operators.readers(operator).get(0);
    }
    return store.isTmpStore() ? null : new FileOutput(store.getFileSpec().getFileName(), false);
  }
}
