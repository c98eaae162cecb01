package dev.squab.internal.aggregate;

import dev.squab.function.Accumulator;
import dev.squab.internal.record.ByteWriter;
import dev.squab.internal.record.Keys;
import dev.squab.internal.record.RowBuffer;
import dev.squab.internal.record.Words;
import dev.squab.internal.sort.ArrayCursor;
import dev.squab.internal.sort.RecordCursor;
import dev.squab.type.ScalarType;
import dev.squab.vector.BagVector;
import dev.squab.vector.Batch;
import dev.squab.vector.BytesVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.util.Arrays;

/** A group's state is the sort records of its first elements, in order, in one array. */
final class FirstElementsAccumulator implements Accumulator {
  private static final byte[] NONE = new byte[ByteWriter.SLACK];
  private static final long NO_CUTOFF = -1;
  private static final int BYTES_PER_GROUP = 64;

  private final Keys keys;
  private final int count;
  private final ByteWriter offered = new ByteWriter();
  private final ByteWriter merged = new ByteWriter();
  private final ArrayCursor offer = new ArrayCursor();
  private final ArrayCursor held = new ArrayCursor();
  private byte[][] records = {};

  /** The key prefix of each full group's last record. It turns most rows away at one look. */
  private long[] cutoffs = {};

  private long recordBytes;

  /** Keeps the compiler from dropping the reads that only warm the cache. */
  @SuppressWarnings("UnusedVariable")
  private long prefetched;

  FirstElementsAccumulator(Keys keys, int count) {
    this.keys = keys;
    this.count = count;
  }

  @Override
  public void reserve(int groupCount) {
    int known = records.length;
    if (groupCount > known) {
      records = Arrays.copyOf(records, Math.max(groupCount, 2 * known));
      cutoffs = Arrays.copyOf(cutoffs, records.length);
      Arrays.fill(records, known, records.length, NONE);
      Arrays.fill(cutoffs, known, records.length, NO_CUTOFF);
    }
  }

  @Override
  public void add(int[] groups, Batch arguments) throws IOException {
    keys.encode(arguments);
    Batch elements = arguments.columns(0, 1);
    prefetch(groups, arguments.size());
    for (int row = 0; row < arguments.size(); row++) {
      long prefix = Words.prefix(keys.data(), keys.start(row), keys.length(row));
      if (Long.compareUnsigned(prefix, cutoffs[groups[row]]) <= 0) {
        offered.setSize(0);
        RecordCursor.write(keys, elements, row, offered);
        takeOffered(groups[row]);
      }
    }
  }

  @Override
  public void merge(int[] groups, Vector states) throws IOException {
    BytesVector encoded = Vectors.asBytes(states);
    for (int row = 0; row < encoded.size(); row++) {
      offered.setSize(0);
      offered.put(encoded.data(), encoded.starts()[row], encoded.lengths()[row]);
      takeOffered(groups[row]);
    }
  }

  @Override
  public Vector states(int from, int to) {
    ByteWriter out = new ByteWriter();
    int[] starts = new int[to - from];
    int[] lengths = new int[to - from];
    for (int i = 0; i < starts.length; i++) {
      starts[i] = out.size();
      lengths[i] = size(from + i);
      out.put(records[from + i], 0, lengths[i]);
    }
    return new BytesVector(ScalarType.UNTYPED, starts.length, out.array(), starts, lengths, null);
  }

  @Override
  public Vector results(int from, int to) throws IOException {
    RowBuffer elements = new RowBuffer();
    int[] starts = new int[to - from];
    int[] lengths = new int[to - from];
    for (int i = 0; i < starts.length; i++) {
      starts[i] = elements.rows();
      for (held.reset(records[from + i], size(from + i)); held.next(); lengths[i]++) {
        elements.add(held.data(), held.rowStart(), held.rowLength(), 1);
      }
    }
    return new BagVector(starts.length, elements.decode(1).column(0), starts, lengths, null);
  }

  @Override
  public long retainedBytes() {
    return recordBytes + (long) BYTES_PER_GROUP * records.length;
  }

  @Override
  public void clear() {
    records = new byte[0][];
    cutoffs = new long[0];
    recordBytes = 0;
  }

  /** Touches the groups in one loop, so that their cache misses overlap. */
  private void prefetch(int[] groups, int rows) {
    long sum = 0;
    for (int row = 0; row < rows; row++) {
      sum += cutoffs[groups[row]] + size(groups[row]);
    }
    prefetched = sum;
  }

  /** Merges the offered records, which are in order, with those of a group. */
  private void takeOffered(int group) throws IOException {
    held.reset(records[group], size(group));
    offer.reset(offered.array(), offered.size());
    boolean moreHeld = held.next();
    boolean moreOffered = offer.next();
    boolean changed = false;
    merged.setSize(0);
    for (int taken = 1; taken <= count && (moreHeld || moreOffered); taken++) {
      boolean fromOffer = !moreHeld || (moreOffered && offer.compareKey(held) < 0);
      ArrayCursor first = fromOffer ? offer : held;
      merged.put(first.data(), first.start(), first.length());
      if (taken == count) {
        cutoffs[group] = first.keyPrefix();
      }
      if (fromOffer) {
        changed = true;
        moreOffered = offer.next();
      } else {
        moreHeld = held.next();
      }
    }
    if (changed) {
      recordBytes += merged.size() - size(group);
      records[group] = Arrays.copyOf(merged.array(), merged.size() + ByteWriter.SLACK);
    }
  }

  private int size(int group) {
    return records[group].length - ByteWriter.SLACK;
  }
}
