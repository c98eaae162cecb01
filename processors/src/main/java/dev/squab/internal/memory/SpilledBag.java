package dev.squab.internal.memory;

import dev.squab.internal.record.BlockSource;
import dev.squab.internal.record.RowBuffer;
import dev.squab.value.Bag;
import dev.squab.value.Tuple;
import dev.squab.vector.NullVector;
import dev.squab.vector.Vector;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** A bag that outgrew memory, and streams from disk. */
public final class SpilledBag implements Bag {
  private final Spool elements;

  SpilledBag(Spool elements) {
    this.elements = elements;
  }

  @Override
  public long size() {
    return elements.rows();
  }

  /** The elements, each encoded as a row of one column. */
  public BlockSource blocks() throws IOException {
    return elements.read();
  }

  @Override
  public Iterator<Tuple> iterator() {
    try {
      return new Reader(blocks(), size());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public String toString() {
    return "{a bag of " + size() + " tuples}";
  }

  private static final class Reader implements Iterator<Tuple> {
    private final BlockSource blocks;
    private final RowBuffer block = new RowBuffer();
    private Vector tuples = new NullVector(0);
    private int next;
    private long left;

    Reader(BlockSource blocks, long size) {
      this.blocks = blocks;
      this.left = size;
    }

    @Override
    public boolean hasNext() {
      return left > 0;
    }

    @Override
    public @Nullable Tuple next() {
      try {
        if (next == tuples.size()) {
          if (!blocks.read(block)) {
            throw new NoSuchElementException();
          }
          tuples = block.decode(1).column(0);
          next = 0;
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      left--;
      return (Tuple) tuples.get(next++);
    }
  }
}
