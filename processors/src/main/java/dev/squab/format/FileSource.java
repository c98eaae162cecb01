package dev.squab.format;

import dev.squab.io.Source;
import dev.squab.io.Split;
import dev.squab.task.JobContext;
import java.io.IOException;
import java.net.URI;
import java.util.List;

/** A source that reads files. Its splits are of the class {@link FileSplit}. */
public interface FileSource extends Source {
  FileInput input();

  @Override
  default String location() {
    return input().location();
  }

  /** The files, taken to be divisible anywhere. */
  @Override
  default List<Split> list(JobContext context) throws IOException {
    return List.copyOf(input().list(context.configuration()));
  }

  @Override
  default List<URI> accessed() {
    return input().places();
  }
}
