package dev.squab.pig.translate;

import dev.squab.io.BatchWriter;
import dev.squab.io.Commit;
import dev.squab.io.Sink;
import dev.squab.task.JobContext;
import dev.squab.task.TaskContext;
import java.io.IOException;
import java.net.URI;
import java.util.List;

/** A sink that plans and reports call by another name than its path. */
record RenamedSink(Sink sink, String location) implements Sink {
  @Override
  public void check(JobContext context) throws IOException {
    sink.check(context);
  }

  @Override
  public Commit begin(JobContext context) throws IOException {
    return sink.begin(context);
  }

  @Override
  public BatchWriter open(Part part, TaskContext context) throws IOException {
    return sink.open(part, context);
  }

  @Override
  public List<URI> accessed() {
    return sink.accessed();
  }
}
