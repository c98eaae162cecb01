package dev.squab.pig.storage;

import dev.squab.io.BatchReader;
import dev.squab.io.Source;
import dev.squab.io.Split;
import dev.squab.task.JobContext;
import dev.squab.task.SquabException;
import dev.squab.task.TaskContext;
import dev.squab.type.Schema;
import dev.squab.type.Usage;
import dev.squab.vector.Batch;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A source that leaves a split where it turns bad, and counts that in the run's warnings. */
record ForgivingSource(Source source) implements Source {
  @Override
  public String location() {
    return source.location();
  }

  @Override
  public Schema schema() {
    return source.schema();
  }

  @Override
  public List<Split> list(JobContext context) throws IOException {
    return source.list(context);
  }

  @Override
  public Source narrow(Usage usage) {
    return new ForgivingSource(source.narrow(usage));
  }

  @Override
  public List<URI> accessed() {
    return source.accessed();
  }

  @Override
  public BatchReader open(Split split, TaskContext context) {
    return new BatchReader() {
      private @Nullable BatchReader reader;

      @Override
      public @Nullable Batch next() throws IOException {
        try {
          if (reader == null) {
            reader = source.open(split, context);
          }
          return reader.next();
        } catch (SquabException e) {
          context.tally(location(), "a bad file, whose rest was skipped").add(e::problem);
          return null;
        }
      }

      @Override
      public void close() throws IOException {
        if (reader != null) {
          reader.close();
        }
      }
    };
  }
}
