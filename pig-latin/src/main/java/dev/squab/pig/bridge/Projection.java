package dev.squab.pig.bridge;

import dev.squab.task.JobContext;
import dev.squab.type.Schema;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.IntStream;
import org.apache.pig.LoadFunc;
import org.apache.pig.LoadMetadata;
import org.apache.pig.LoadPushDown;
import org.apache.pig.LoadPushDown.RequiredField;
import org.apache.pig.LoadPushDown.RequiredFieldList;
import org.apache.pig.LoadPushDown.RequiredFieldResponse;
import org.apache.pig.impl.util.UDFContext;

/**
 * A loader's promise to give only some fields. It is made after the job's UDFContext has been
 * packed, so it travels with the splits.
 *
 * @param fields for each field of the loader's tuples, its place in the schema
 * @param notes what the loader wrote in the UDFContext about it
 */
record Projection(List<Integer> fields, String notes) implements Serializable {
  /** Offers a loader to read only the used fields, and gives those if it agrees. */
  static Optional<List<Integer>> offer(LoaderSource source, LoadFunc function, JobContext context)
      throws IOException, NoSuchMethodException {
    Schema schema = source.schema();
    List<Integer> used =
        IntStream.range(0, schema.size())
            .filter(i -> source.usage().field(i) != null)
            .boxed()
            .toList();
    if (!source.fielded()
        || used.isEmpty()
        || used.size() == schema.size()
        || !(function instanceof LoadPushDown pushDown)
        || !readsWhatItPromises(function.getClass())) {
      return Optional.empty();
    }
    if (function instanceof LoadMetadata metadata) {
      metadata.getSchema(source.location(), HadoopJobs.newJob(context));
    }
    RequiredFieldList required = new RequiredFieldList();
    for (int index : used) {
      required.add(
          new RequiredField(schema.name(index), index, null, PigTypes.code(schema.type(index))));
    }
    RequiredFieldResponse response = pushDown.pushProjection(required);
    return response != null && response.getRequiredFieldResponse()
        ? Optional.of(used)
        : Optional.empty();
  }

  /** Keeps whatever has changed between two states of the UDFContext. */
  static Projection of(List<Integer> fields, UDFContext before, UDFContext after) {
    after.getUdfConfs().entrySet().removeAll(before.getUdfConfs().entrySet());
    return new Projection(fields, after.serialize());
  }

  /** Puts the loader's notes in a task's UDFContext. */
  void restore() throws IOException {
    UDFContext carried = UDFContext.getUDFContext().clone();
    carried.deserializeForSpark(notes, "");
    Map<?, Properties> present = UDFContext.getUDFContext().getUdfConfs();
    Map<?, Properties> arriving = carried.getUdfConfs();
    // Functions that have started may hold on to their properties, so those are added to.
    present.forEach(
        (Object key, Properties properties) -> {
          Properties more = arriving.remove(key);
          if (more != null) {
            properties.putAll(more);
          }
        });
    UDFContext.getUDFContext().getUdfConfs().putAll(carried.getUdfConfs());
  }

  /** A subclass that changes only getNext counts on its superclass for whole rows. */
  private static boolean readsWhatItPromises(Class<?> loader) throws NoSuchMethodException {
    Class<?> reader = loader.getMethod("getNext").getDeclaringClass();
    return reader.isAssignableFrom(
        loader.getMethod("pushProjection", RequiredFieldList.class).getDeclaringClass());
  }
}
