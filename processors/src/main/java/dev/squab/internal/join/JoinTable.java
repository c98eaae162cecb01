package dev.squab.internal.join;

import dev.squab.internal.record.KeyTable;
import dev.squab.internal.record.Keys;
import dev.squab.internal.record.RowBuffer;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Build rows in memory, as one large batch, chained by key. */
final class JoinTable {
  static final int NO_MATCH = -1;

  /** A row's slots in the key table, and its links. */
  private static final int INDEX_BYTES_PER_ROW = 64;

  private static final int VECTOR_BYTES_PER_VALUE = 9;

  private final JoinSides sides;
  private final int batchRows;
  private final BatchConsumer output;
  private final int size;

  /** The build rows, and then one of nulls that unmatched probe rows are paired with. */
  private final Batch rows;

  private final KeyTable keyNumbers = new KeyTable();
  private final Keys probeKeys;
  private final int[] firstRow;
  private final int[] nextRow;
  private final boolean[] matched;

  JoinTable(RowBuffer build, JoinSides sides, int batchRows, BatchConsumer output) {
    this.sides = sides;
    this.batchRows = batchRows;
    this.output = output;
    this.size = build.rows();
    if (sides.probe().kept()) {
      build.add(Batch.ofNulls(1, sides.build().width()), 0);
    }
    this.rows = build.decode(sides.build().width());
    this.probeKeys = Keys.grouping(sides.probe().keys());
    this.matched = new boolean[sides.build().kept() ? size + 1 : 0];
    this.nextRow = numberKeys();
    this.firstRow = new int[keyNumbers.size()];
    Arrays.fill(firstRow, NO_MATCH);
    for (int row = size - 1; row >= 0; row--) {
      int key = nextRow[row];
      if (key != NO_MATCH) {
        nextRow[row] = firstRow[key];
        firstRow[key] = row;
      }
    }
  }

  /** Roughly the memory that a table of these rows takes. */
  static long bytesFor(RowBuffer build, JoinSides sides) {
    long perRow = INDEX_BYTES_PER_ROW + (long) VECTOR_BYTES_PER_VALUE * sides.build().width();
    return 3L * build.size() + perRow * build.rows();
  }

  /** For each probe row, its first matching build row or {@link #NO_MATCH}. */
  int[] find(Batch probe) {
    int[] matches = keyNumbers.find(probeKeys.encode(probe));
    for (int row = 0; row < matches.length; row++) {
      matches[row] = matches[row] == KeyTable.ABSENT ? NO_MATCH : firstRow[matches[row]];
    }
    return matches;
  }

  /** Gives the pairs that {@link #find} began, and if asked the probe rows that have none. */
  void join(Batch probe, int[] matches, boolean keepUnmatched) throws IOException {
    boolean uniqueKeys = firstRow.length == size;
    int[] probeRows = new int[Math.max(batchRows, matches.length)];
    int[] buildRows = new int[probeRows.length];
    int pairs = 0;
    for (int row = 0; row < matches.length; row++) {
      int match = matches[row] == NO_MATCH && keepUnmatched ? size : matches[row];
      for (; match != NO_MATCH; match = uniqueKeys || match == size ? NO_MATCH : nextRow[match]) {
        if (pairs == probeRows.length) {
          emit(probe.take(probeRows, pairs), buildRows);
          pairs = 0;
        }
        probeRows[pairs] = row;
        buildRows[pairs++] = match;
      }
    }
    emit(uniqueKeys && pairs == probe.size() ? probe : probe.take(probeRows, pairs), buildRows);
  }

  /** Gives the build rows that nothing matched, if the join keeps them. */
  void finish() throws IOException {
    int[] unmatched = IntStream.range(0, matched.length - 1).filter(row -> !matched[row]).toArray();
    for (int from = 0; from < unmatched.length; from += batchRows) {
      int[] some =
          Arrays.copyOfRange(unmatched, from, Math.min(unmatched.length, from + batchRows));
      emit(Batch.ofNulls(some.length, sides.probe().width()), some);
    }
  }

  private void emit(Batch probeRows, int[] buildRows) throws IOException {
    if (sides.build().kept()) {
      for (int pair = 0; pair < probeRows.size(); pair++) {
        matched[buildRows[pair]] = true;
      }
    }
    output.accept(sides.combine(rows.take(buildRows, probeRows.size()), probeRows));
  }

  /** Each build row's key number, or {@link #NO_MATCH} if its key holds a null. */
  private int[] numberKeys() {
    Batch keyColumns = rows.select(sides.build().keys());
    Keys keys = Keys.grouping(IntStream.range(0, keyColumns.width()).boxed().toList());
    int[] numbers = new int[size];
    for (int from = 0; from < size; from += batchRows) {
      int count = Math.min(batchRows, size - from);
      Batch some = keyColumns.take(Vectors.range(from, from + count), count);
      int[] found = keyNumbers.add(keys.encode(some));
      boolean[] nullKeys = some.rowsWithNull();
      for (int i = 0; i < count; i++) {
        numbers[from + i] = nullKeys[i] ? NO_MATCH : found[i];
      }
    }
    return numbers;
  }
}
