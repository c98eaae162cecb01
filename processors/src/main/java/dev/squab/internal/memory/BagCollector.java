package dev.squab.internal.memory;

import dev.squab.internal.record.RowBuffer;
import dev.squab.internal.record.RowDecoder;
import dev.squab.vector.BagVector;
import dev.squab.vector.ObjectVector;
import dev.squab.vector.Vector;
import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds a column of bags from encoded elements, moving to disk those that do not fit. */
public final class BagCollector implements Closeable {
  private static final long MAX_BYTES_IN_MEMORY = 16 << 20;

  /** A bag that a function turns into objects takes many times its encoded size. */
  private static final int BUDGET_SHARE = 32;

  private final Workspace workspace;
  private final long bytesInMemory;
  private final RowBuffer elements = new RowBuffer();
  private final Map<Integer, Spool> spilled = new HashMap<>();
  private @Nullable Spool openSpool;
  private int[] ends = new int[16];
  private int bags;
  private int openBagOffset;

  public BagCollector(Workspace workspace) {
    this.workspace = workspace;
    this.bytesInMemory = Math.min(MAX_BYTES_IN_MEMORY, workspace.memory().limit() / BUDGET_SHARE);
  }

  /** The bags that have ended. */
  public int bags() {
    return bags;
  }

  /** Whether the bags so far make a batch's worth. */
  public boolean isFull() {
    return !spilled.isEmpty() || elements.size() >= 4 * workspace.blockBytes();
  }

  /** Adds a tuple, encoded as one value, to the open bag. */
  public void add(byte[] data, int start, int length) throws IOException {
    if (openSpool != null) {
      openSpool.add(data, start, length);
      return;
    }
    elements.add(data, start, length, 1);
    int openBytes = elements.size() - openBagOffset;
    // Once memory is full, only small bags still join it: a file each would cost more.
    if (elements.size() > bytesInMemory
        && openBytes > Math.min(bytesInMemory, Workspace.MAX_BLOCK_BYTES)) {
      spillOpenBag();
    }
  }

  /** Ends the open bag, which may be empty, and opens the next. */
  public void endBag() {
    if (bags == ends.length) {
      ends = Arrays.copyOf(ends, 2 * bags);
    }
    ends[bags++] = elements.rows();
    openBagOffset = elements.size();
    openSpool = null;
  }

  /** The ended bags, valid until {@link #clear}. Those marked null must be empty. */
  public Vector build(boolean @Nullable [] nulls) {
    int[] starts = new int[bags];
    int[] lengths = new int[bags];
    for (int bag = 0; bag < bags; bag++) {
      starts[bag] = start(bag);
      lengths[bag] = ends[bag] - starts[bag];
    }
    Vector inMemory = new BagVector(bags, elements.decode(1).column(0), starts, lengths, nulls);
    if (spilled.isEmpty()) {
      return inMemory;
    }
    @Nullable Object[] values = new Object[bags];
    for (int bag = 0; bag < bags; bag++) {
      Spool spool = spilled.get(bag);
      values[bag] = spool == null ? inMemory.get(bag) : new SpilledBag(spool);
    }
    return new ObjectVector(bags, values);
  }

  /** Forgets all bags, and removes their files. */
  public void clear() throws IOException {
    for (Spool spool : spilled.values()) {
      spool.close();
    }
    spilled.clear();
    elements.clear();
    openSpool = null;
    bags = 0;
    openBagOffset = 0;
  }

  @Override
  public void close() throws IOException {
    clear();
  }

  private int start(int bag) {
    return bag == 0 ? 0 : ends[bag - 1];
  }

  private void spillOpenBag() throws IOException {
    Spool spool = new Spool(workspace);
    spilled.put(bags, spool);
    byte[] data = elements.bytes().array();
    RowDecoder walker = new RowDecoder(data, openBagOffset);
    while (walker.position() < elements.size()) {
      int start = walker.position();
      walker.skip(1);
      spool.add(data, start, walker.position() - start);
    }
    elements.setContent(openBagOffset, start(bags));
    openSpool = spool;
  }
}
