package dev.squab.internal.operator;

import dev.squab.internal.record.RowBuffer;
import dev.squab.internal.sort.RecordCursor;
import dev.squab.internal.stage.StepContext;
import dev.squab.vector.BatchConsumer;
import java.io.IOException;

/** Gives the first {@code limit} records as the rows that they were. */
public record SortedRows(int width, long limit) implements ReadRuns.Assembler {
  @Override
  public void assemble(RecordCursor records, StepContext context, BatchConsumer output)
      throws IOException {
    RowBuffer rows = new RowBuffer();
    int fullRows = context.batchRows();
    int fullBytes = 2 * context.blockBytes();
    for (long left = limit; left > 0 && records.next(); left--) {
      rows.add(records.data(), records.rowStart(), records.rowLength(), 1);
      if (rows.rows() == fullRows || rows.size() >= fullBytes) {
        output.accept(rows.decode(width));
        rows.clear();
      }
    }
    output.accept(rows.decode(width));
  }
}
