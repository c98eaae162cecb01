package dev.squab.pig.bridge;

import dev.squab.function.Kernel;
import dev.squab.function.ScalarFunction;
import dev.squab.task.SquabException;
import dev.squab.task.TaskContext;
import dev.squab.type.Type;
import dev.squab.value.Bytes;
import dev.squab.vector.Batch;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.WritableByteArray;
import org.apache.pig.impl.streaming.PigStreamingUDF;
import org.apache.pig.impl.util.Utils;
import org.jspecify.annotations.Nullable;

/**
 * A function that was registered {@code USING streaming_python}. Pig waits for each row's answer
 * before it sends the next; this sends a batch at a time, in Pig's encoding.
 *
 * @param command starts the interpreter
 * @param file where the module is on the client, so that it finds the modules beside it
 * @param source the module's text
 * @param outputSchema as its decorator gives it
 */
record PythonFunction(
    String name, Type type, String command, String file, Bytes source, String outputSchema)
    implements ScalarFunction {
  static final String PIG_CLASS = "org.apache.pig.impl.builtin.StreamingUDF";

  /** Reads the arguments that Pig gives to its own host. */
  static PythonFunction of(UserClass host, Type type) {
    List<String> arguments = host.arguments();
    Path file = Path.of(arguments.get(1) + ".py").toAbsolutePath();
    byte[] source = Failures.callOnce("cannot read " + file, () -> Files.readAllBytes(file));
    return new PythonFunction(
        host.name(), type, arguments.get(0), file.toString(), new Bytes(source), arguments.get(3));
  }

  @Override
  public Kernel open(TaskContext context) throws IOException {
    PythonProcess process = new PythonProcess(this, context);
    PigTask.of(context).closeLater(process);
    PigStreamingUDF codec =
        new PigStreamingUDF(Utils.getSchemaFromString(outputSchema).getField(0));
    byte[] end = codec.getRecordDelim();
    Results results = new Results(context);
    return new Kernel() {
      @Override
      public Vector apply(Batch arguments) throws IOException {
        TupleVector rows = Vectors.asTuples(arguments.column(0));
        send(rows);
        results.begin(rows.size());
        for (int row = 0; row < rows.size(); row++) {
          try {
            results.add(decode(process.receive()));
          } catch (SquabException e) {
            throw Failures.of(CallSite.failedOn(name, RowFunction.argumentsOf(rows, row)), e);
          }
        }
        return results.build();
      }

      @Override
      public void finish() throws IOException {
        process.finish();
      }

      private void send(TupleVector rows) throws IOException {
        DataOutputBuffer batch = new DataOutputBuffer();
        batch.writeInt(rows.size());
        for (int row = 0; row < rows.size(); row++) {
          Tuple tuple = RowFunction.argumentsOf(rows, row);
          WritableByteArray encoded = codec.serializeToBytes(tuple);
          batch.writeInt(encoded.getLength() - end.length);
          batch.write(encoded.getData(), 0, encoded.getLength() - end.length);
        }
        process.send(batch);
      }

      private @Nullable Object decode(byte[] answer) {
        byte[] record = Arrays.copyOf(answer, answer.length + end.length);
        System.arraycopy(end, 0, record, answer.length, end.length);
        try {
          // Pig's decoder expects a record's end without its line feed.
          return codec.deserialize(record, 0, record.length - 1).get(0);
        } catch (IOException | RuntimeException e) {
          throw new SquabException(
              "its result %s does not fit its outputSchema %s"
                  .formatted(
                      SquabException.quote(new Bytes(answer)), SquabException.quote(outputSchema)),
              e);
        }
      }
    };
  }
}
