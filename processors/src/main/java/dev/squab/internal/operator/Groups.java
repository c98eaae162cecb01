package dev.squab.internal.operator;

import dev.squab.internal.memory.BagCollector;
import dev.squab.internal.record.RowBuffer;
import dev.squab.internal.record.RowDecoder;
import dev.squab.internal.sort.KeyRuns;
import dev.squab.internal.sort.RecordCursor;
import dev.squab.internal.stage.StepContext;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import dev.squab.vector.Vector;
import java.io.IOException;
import java.util.Arrays;

/**
 * Gives a row for each key, with a bag for each input, from rows of an input's number, keys and
 * element.
 */
public record Groups(int keyCount, int inputs) implements ReadRuns.Assembler {
  @Override
  public void assemble(RecordCursor records, StepContext context, BatchConsumer output)
      throws IOException {
    KeyRuns runs = new KeyRuns();
    RowBuffer keys = new RowBuffer();
    BagCollector[] bags = new BagCollector[inputs];
    Arrays.setAll(bags, input -> new BagCollector(context));
    while (records.next()) {
      RowDecoder row = new RowDecoder(records.data(), records.rowStart());
      int input = row.readInt();
      int keyStart = row.position();
      row.skip(keyCount);
      if (runs.startsRun(records)) {
        boolean full = keys.rows() > 0 && endGroup(bags);
        if (full || keys.rows() == context.batchRows() || keys.size() >= 4 * context.blockBytes()) {
          emit(keys, bags, output);
        }
        keys.add(records.data(), keyStart, row.position() - keyStart, 1);
      }
      bags[input].add(
          records.data(),
          row.position(),
          records.rowStart() + records.rowLength() - row.position());
    }
    if (keys.rows() > 0) {
      endGroup(bags);
      emit(keys, bags, output);
    }
  }

  /** Tells whether the groups so far make a batch's worth. */
  private static boolean endGroup(BagCollector[] bags) {
    boolean full = false;
    for (BagCollector collector : bags) {
      collector.endBag();
      full |= collector.isFull();
    }
    return full;
  }

  private void emit(RowBuffer keys, BagCollector[] bags, BatchConsumer output) throws IOException {
    Vector[] columns = new Vector[inputs];
    Arrays.setAll(columns, input -> bags[input].build(null));
    output.accept(keys.decode(keyCount).beside(new Batch(keys.rows(), columns)));
    keys.clear();
    for (BagCollector collector : bags) {
      collector.clear();
    }
  }
}
