package dev.squab.internal.aggregate;

import dev.squab.expression.AggregateCall;
import dev.squab.internal.memory.Workspace;
import dev.squab.internal.operator.ReadRuns;
import dev.squab.internal.record.RowBuffer;
import dev.squab.internal.record.RowDecoder;
import dev.squab.internal.sort.KeyRuns;
import dev.squab.internal.sort.RecordCursor;
import dev.squab.internal.stage.StepContext;
import dev.squab.vector.BatchConsumer;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/**
 * Merges records of keys and partial states that come in key order, a batch of groups at a time.
 */
public record SortedAggregation(int keyCount, List<AggregateCall> calls)
    implements ReadRuns.Assembler {
  @Override
  public void assemble(RecordCursor records, StepContext context, BatchConsumer output)
      throws IOException {
    merge(records, keyCount, new Accumulators(calls, false, context), context, output);
  }

  static void merge(
      RecordCursor records,
      int keyCount,
      Accumulators aggregates,
      Workspace workspace,
      BatchConsumer output)
      throws IOException {
    Window window = new Window(keyCount, aggregates, workspace);
    KeyRuns runs = new KeyRuns();
    while (records.next()) {
      boolean newGroup = runs.startsRun(records);
      if (newGroup && window.full) {
        window.emit(output);
      }
      window.add(records, newGroup);
    }
    window.emit(output);
  }

  /** The groups that are being merged. */
  private static final class Window {
    private final int keyCount;
    private final Accumulators aggregates;
    private final int fullBytes;
    private final RowBuffer keys = new RowBuffer();
    private final RowBuffer states = new RowBuffer();
    private final int[] groups;
    boolean full;

    Window(int keyCount, Accumulators aggregates, Workspace workspace) {
      this.keyCount = keyCount;
      this.aggregates = aggregates;
      this.fullBytes = 4 * workspace.blockBytes();
      this.groups = new int[workspace.batchRows()];
    }

    void add(RecordCursor record, boolean newGroup) throws IOException {
      int end = record.rowStart() + record.rowLength();
      int statesStart = end;
      if (aggregates.size() > 0) {
        RowDecoder row = new RowDecoder(record.data(), record.rowStart());
        row.skip(keyCount);
        statesStart = row.position();
      }
      if (newGroup) {
        keys.add(record.data(), record.rowStart(), statesStart - record.rowStart(), 1);
      }
      groups[states.rows()] = keys.rows() - 1;
      states.add(record.data(), statesStart, end - statesStart, 1);
      if (states.rows() == groups.length || keys.size() + states.size() >= fullBytes) {
        mergeStates();
        full = true;
      }
    }

    void emit(BatchConsumer output) throws IOException {
      if (keys.rows() > 0) {
        mergeStates();
        output.accept(keys.decode(keyCount).beside(aggregates.results(0, keys.rows())));
        aggregates.clear();
        keys.clear();
        full = false;
      }
    }

    private void mergeStates() throws IOException {
      if (states.rows() > 0) {
        aggregates.merge(
            Arrays.copyOf(groups, states.rows()), keys.rows(), states.decode(aggregates.size()));
        states.clear();
      }
    }
  }
}
