package dev.squab.pig.bridge;

import dev.squab.value.Bag;
import dev.squab.value.Tuple;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Set;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.InterSedes;
import org.apache.pig.data.InterSedesFactory;
import org.jspecify.annotations.Nullable;

/** A copy of a function's bag in a scratch file. */
final class FiledBag implements Bag, Closeable {
  private final Path file;
  private final long size;
  private final Set<InputStream> unfinished = new HashSet<>();

  private FiledBag(Path file, long size) {
    this.file = file;
    this.size = size;
  }

  static FiledBag write(DataBag bag, Path folder) throws IOException {
    Path file = Files.createTempFile(folder, "bag", "");
    InterSedes format = InterSedesFactory.getInterSedesInstance();
    long size = 0;
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      for (Object tuple : bag) {
        format.writeDatum(out, tuple);
        size++;
      }
    }
    return new FiledBag(file, size);
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public Iterator<Tuple> iterator() {
    try {
      return new Reader(new DataInputStream(new BufferedInputStream(Files.newInputStream(file))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    for (InputStream in : unfinished) {
      in.close();
    }
    Files.deleteIfExists(file);
  }

  private final class Reader implements Iterator<Tuple> {
    private final InterSedes format = InterSedesFactory.getInterSedesInstance();
    private final DataInputStream in;
    private long remaining = size;

    Reader(DataInputStream in) {
      this.in = in;
      unfinished.add(in);
    }

    @Override
    public boolean hasNext() {
      return remaining > 0;
    }

    @Override
    public @Nullable Tuple next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      try {
        Object tuple = format.readDatum(in);
        if (--remaining == 0) {
          unfinished.remove(in);
          in.close();
        }
        return (Tuple) PigValues.fromPig(tuple);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
