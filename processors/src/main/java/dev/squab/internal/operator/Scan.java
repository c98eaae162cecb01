package dev.squab.internal.operator;

import dev.squab.internal.schedule.Assignment;
import dev.squab.internal.stage.Driver;
import dev.squab.internal.stage.StepContext;
import dev.squab.io.BatchReader;
import dev.squab.io.Source;
import dev.squab.io.Split;
import dev.squab.vector.Batch;
import java.io.IOException;
import java.util.List;

/** Reads a task's splits of a source. */
public record Scan(Source source) implements Driver {
  @Override
  public void run(StepContext context, Feed feed) throws IOException {
    List<Split> splits = context.assignment(Assignment.Splits.class).splits();
    double total = 1 + splits.stream().mapToLong(Split::bytes).sum();
    long done = 0;
    for (int i = 0; i < splits.size() && !feed.isSatisfied(); i++) {
      Split split = splits.get(i);
      context.setCurrentInput(split.name());
      try (BatchReader reader = source.open(split, context)) {
        for (Batch batch; !feed.isSatisfied() && (batch = reader.next()) != null; ) {
          feed.accept(batch);
          context.recordProgress((done + reader.progress() * split.bytes()) / total);
        }
      }
      done += split.bytes();
      context.recordBytes(split.bytes());
    }
    context.setCurrentInput(null);
  }
}
