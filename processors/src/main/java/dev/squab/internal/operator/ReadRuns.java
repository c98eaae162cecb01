package dev.squab.internal.operator;

import dev.squab.internal.exchange.Exchange;
import dev.squab.internal.schedule.Assignment;
import dev.squab.internal.sort.Merger;
import dev.squab.internal.sort.RecordCursor;
import dev.squab.internal.stage.Driver;
import dev.squab.internal.stage.StepContext;
import dev.squab.vector.BatchConsumer;
import java.io.IOException;
import java.io.Serializable;

/** Merges a task's range of an ordered edge, and makes rows of the records. */
public record ReadRuns(Exchange exchange, Assembler assembler) implements Driver {
  /** Turns records in key order into rows. */
  public interface Assembler extends Serializable {
    void assemble(RecordCursor records, StepContext context, BatchConsumer output)
        throws IOException;
  }

  @Override
  public void run(StepContext context, Feed feed) throws IOException {
    Assignment.Range range = context.assignment(Assignment.Range.class);
    try (Merger merger = new Merger(context)) {
      RecordCursor records =
          merger.merge(
              context.read(exchange).runs(range.lower(), range.upper(), context::recordProgress));
      assembler.assemble(records, context, feed);
    }
  }
}
