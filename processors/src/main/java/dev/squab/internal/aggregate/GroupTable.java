package dev.squab.internal.aggregate;

import dev.squab.internal.record.KeyTable;
import dev.squab.internal.record.Keys;
import dev.squab.internal.record.RowBuffer;
import dev.squab.internal.record.RowDecoder;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import java.io.IOException;
import java.util.List;

/** Groups in memory: their keys, and their aggregates' states. */
final class GroupTable {
  private final List<Integer> keyColumns;
  private final Keys keys;
  private final Accumulators aggregates;
  private KeyTable numbers = new KeyTable();

  /** Each group's keys as they first came, since equal keys may differ in scale or zone. */
  private RowBuffer keyRows = new RowBuffer();

  GroupTable(List<Integer> keyColumns, Accumulators aggregates) {
    this.keyColumns = keyColumns;
    this.keys = Keys.grouping(keyColumns);
    this.aggregates = aggregates;
  }

  int size() {
    return keyRows.rows();
  }

  long retainedBytes() {
    return numbers.retainedBytes()
        + 2L * keyRows.bytes().array().length
        + 2 * aggregates.retainedBytes();
  }

  void addRows(Batch batch) throws IOException {
    aggregates.add(assign(batch), size(), batch);
  }

  /** Merges rows of keys and states. */
  void addStates(Batch batch) throws IOException {
    aggregates.merge(assign(batch), size(), batch.columns(keyColumns.size(), batch.width()));
  }

  /** Gives each group's keys with its results or else its states. */
  void emit(boolean results, int batchRows, BatchConsumer output) throws IOException {
    RowDecoder decoder = new RowDecoder(keyRows.bytes().array(), 0);
    for (int from = 0; from < size(); from += batchRows) {
      int to = Math.min(size(), from + batchRows);
      Batch values = results ? aggregates.results(from, to) : aggregates.states(from, to);
      output.accept(decoder.readRows(to - from, keyColumns.size()).beside(values));
    }
  }

  /** Empties the table, but keeps the room for about as many keys again. */
  void clear() {
    if (numbers.isWellFilled()) {
      numbers.clear();
      keyRows.clear();
      aggregates.clear();
    } else {
      release();
    }
  }

  /** Empties the table and frees its memory. */
  void release() {
    numbers = new KeyTable();
    keyRows = new RowBuffer();
    aggregates.clear();
  }

  private int[] assign(Batch batch) {
    if (keyColumns.isEmpty() && size() == 1) {
      return new int[batch.size()];
    }
    int[] groups = numbers.add(keys.encode(batch));
    Batch keyValues = batch.select(keyColumns);
    for (int row = 0; size() < numbers.size(); row++) {
      if (groups[row] == size()) {
        keyRows.add(keyValues, row);
      }
    }
    return groups;
  }
}
