package dev.squab.pig.bridge;

import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pig.data.SizeUtil;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** The partial results of an Algebraic function, kept by column and found by group. */
final class Partials {
  /** One in this many is weighed, if they are small. */
  private static final int SAMPLING = 32;

  private static final int SMALL_BYTES = 256;

  private VectorBuilder builder = new VectorBuilder(64);
  private int[] groups = new int[64];
  private int size;
  private long bytes;
  private long sampledBytes = Long.MAX_VALUE;

  /** The partials, once they have been arranged; then {@link #order} lists them by group. */
  private @Nullable Vector arranged;

  private int[] order = {};
  private int[] ends = {};

  int size() {
    return size;
  }

  /** Roughly the heap that they would take as Pig's objects, which is more than they take here. */
  long bytes() {
    return bytes;
  }

  /** Copies one of Pig's tuples; a null adds nothing. */
  void add(int group, @Nullable Object partial) {
    if (partial != null) {
      reopen();
      PigValues.append(builder, partial);
      record(group, isSampled() ? partial : null);
    }
  }

  void add(int group, Vector partials, int row) {
    if (!partials.isNull(row)) {
      reopen();
      builder.append(partials, row);
      record(group, isSampled() ? PigValues.toPig(partials, row) : null);
    }
  }

  /** One group's partials, in the order in which they came. */
  List<Tuple> of(int group, int groupCount) {
    Vector all = arranged == null || ends.length < groupCount ? arrange(groupCount) : arranged;
    int start = group == 0 ? 0 : ends[group - 1];
    List<Tuple> tuples = new ArrayList<>(ends[group] - start);
    for (int i = start; i < ends[group]; i++) {
      tuples.add((Tuple) PigValues.toPig(all, order[i]));
    }
    return tuples;
  }

  private boolean isSampled() {
    return sampledBytes > SMALL_BYTES || size % SAMPLING == 0;
  }

  private void record(int group, @Nullable Object sample) {
    if (sample != null) {
      sampledBytes = SizeUtil.getPigObjMemSize(sample);
    }
    if (size == groups.length) {
      groups = Arrays.copyOf(groups, 2 * size);
    }
    groups[size++] = group;
    bytes += sampledBytes;
  }

  /** A counting sort by group. */
  private Vector arrange(int groupCount) {
    ends = new int[groupCount];
    for (int i = 0; i < size; i++) {
      ends[groups[i]]++;
    }
    for (int group = 0, start = 0; group < groupCount; group++) {
      int count = ends[group];
      ends[group] = start;
      start += count;
    }
    order = new int[size];
    for (int i = 0; i < size; i++) {
      order[ends[groups[i]]++] = i;
    }
    arranged = arranged == null ? builder.build() : arranged;
    return arranged;
  }

  private void reopen() {
    if (arranged != null) {
      builder = new VectorBuilder(2 * size);
      for (int i = 0; i < size; i++) {
        builder.append(arranged, i);
      }
      arranged = null;
    }
  }
}
