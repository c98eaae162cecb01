package dev.squab.format;

import dev.squab.function.Kernel;
import dev.squab.function.ScalarFunction;
import dev.squab.io.BatchReader;
import dev.squab.io.Source;
import dev.squab.io.Split;
import dev.squab.task.JobContext;
import dev.squab.task.TaskContext;
import dev.squab.type.Field;
import dev.squab.type.Schema;
import dev.squab.type.Usage;
import dev.squab.vector.Batch;
import dev.squab.vector.Vector;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A source with a function applied to some of its columns, such as a cast from text.
 *
 * @param schema the columns once converted
 * @param conversions the functions, by column
 */
public record ConvertedSource(
    Source source, Schema schema, Map<Integer, ScalarFunction> conversions) implements Source {
  public static ConvertedSource of(Source source, Map<Integer, ScalarFunction> conversions) {
    List<Field> fields = new ArrayList<>(source.schema().fields());
    conversions.forEach(
        (column, function) ->
            fields.set(column, new Field(fields.get(column).name(), function.type())));
    return new ConvertedSource(source, new Schema(fields), Map.copyOf(conversions));
  }

  @Override
  public String location() {
    return source.location();
  }

  @Override
  public List<Split> list(JobContext context) throws IOException {
    return source.list(context);
  }

  @Override
  public List<URI> accessed() {
    return source.accessed();
  }

  @Override
  public Source narrow(Usage usage) {
    Map<Integer, ScalarFunction> used = new HashMap<>();
    Usage read = usage;
    for (Map.Entry<Integer, ScalarFunction> conversion : conversions.entrySet()) {
      Usage part = usage.field(conversion.getKey());
      if (part != null) {
        used.put(conversion.getKey(), conversion.getValue().narrow(part));
        read = read.union(Usage.ofField(conversion.getKey(), Usage.WHOLE));
      }
    }
    return new ConvertedSource(source.narrow(read), schema, Map.copyOf(used));
  }

  @Override
  public BatchReader open(Split split, TaskContext context) throws IOException {
    Map<Integer, Kernel> kernels = new HashMap<>();
    for (Map.Entry<Integer, ScalarFunction> conversion : conversions.entrySet()) {
      kernels.put(conversion.getKey(), conversion.getValue().open(context));
    }
    return new Reader(source.open(split, context), kernels);
  }

  private record Reader(BatchReader reader, Map<Integer, Kernel> kernels) implements BatchReader {
    @Override
    public @Nullable Batch next() throws IOException {
      Batch batch = reader.next();
      if (batch == null) {
        for (Kernel kernel : kernels.values()) {
          kernel.finish();
        }
        return null;
      }
      Vector[] columns = new Vector[batch.width()];
      for (int i = 0; i < columns.length; i++) {
        Kernel kernel = kernels.get(i);
        columns[i] = kernel == null ? batch.column(i) : kernel.apply(batch.columns(i, i + 1));
      }
      return new Batch(batch.size(), columns);
    }

    @Override
    public double progress() {
      return reader.progress();
    }

    @Override
    public void close() throws IOException {
      reader.close();
    }
  }
}
