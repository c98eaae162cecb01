package dev.squab.format;

import dev.squab.io.Commit;
import dev.squab.io.Sink;
import dev.squab.task.JobContext;
import java.io.IOException;
import java.net.URI;
import java.util.List;

/** A sink whose output is a folder of files. All that is left to a format is {@link #open}. */
public interface FileSink extends Sink {
  FileOutput output();

  @Override
  default String location() {
    return output().location();
  }

  @Override
  default void check(JobContext context) throws IOException {
    output().check(context);
  }

  @Override
  default Commit begin(JobContext context) throws IOException {
    return output().begin(context);
  }

  @Override
  default List<URI> accessed() {
    return output().places();
  }
}
