package dev.squab.format;

import dev.squab.task.SquabException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSInputStream;

/**
 * A file's bytes as stored, up to the size that was listed, so that every attempt sees the same.
 */
public final class StoredFile extends FSInputStream {
  /** A channel reads through a native buffer of the size asked for, and keeps it. */
  private static final int LONGEST_READ = 1 << 20;

  /** Shorter reads are served from a buffer of this size. */
  private static final int READ_AHEAD = 64 << 10;

  private final FileSplit file;
  private final Storage storage;
  private byte[] ahead = {};
  private long aheadStart;
  private long aheadEnd;
  private long position;
  private boolean failed;

  private interface Storage {
    int read(long position, byte[] buffer, int offset, int length) throws IOException;

    void close() throws IOException;
  }

  private record Local(FileChannel channel) implements Storage {
    @Override
    public int read(long position, byte[] buffer, int offset, int length) throws IOException {
      return channel.read(ByteBuffer.wrap(buffer, offset, length), position);
    }

    @Override
    public void close() throws IOException {
      channel.close();
    }
  }

  private record Remote(FSDataInputStream stream) implements Storage {
    @Override
    public int read(long position, byte[] buffer, int offset, int length) throws IOException {
      if (stream.getPos() != position) {
        stream.seek(position);
      }
      return stream.read(buffer, offset, length);
    }

    @Override
    public void close() throws IOException {
      stream.close();
    }
  }

  /** Opens the whole of the file that the split is part of, at its first byte. */
  public StoredFile(FileSplit file, Configuration configuration) throws IOException {
    this.file = file;
    this.storage =
        "file".equals(file.path().toUri().getScheme())
            ? openLocal(file)
            : new Remote(file.path().getFileSystem(configuration).open(file.path()));
  }

  /**
   * What to throw when decoding these bytes failed: the storage's own fault, which is worth another
   * attempt, or else an error that calls the file corrupt.
   */
  public IOException blame(Exception fault) {
    if (fault instanceof SquabException explained) {
      throw explained;
    }
    if (failed) {
      return new IOException("cannot read " + file.name() + ": " + fault, fault);
    }
    String detail = fault.getMessage() == null ? fault.toString() : fault.getMessage();
    throw new SquabException(file.name() + " is cut short or corrupt: " + detail, fault);
  }

  /** How much of the split lies before the position, from 0 to 1. */
  public double progress() {
    return Math.max(0, Math.min(1, (double) (position - file.start()) / file.bytes()));
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    long left = file.fileBytes() - position;
    if (left <= 0) {
      return -1;
    }
    int read;
    if (isAhead() || length < Math.min(READ_AHEAD, left)) {
      int from = readAhead();
      read = (int) Math.min(length, aheadEnd - position);
      System.arraycopy(ahead, from, buffer, offset, read);
    } else {
      read = fetch(buffer, offset, length);
    }
    position += read;
    return read;
  }

  @Override
  public int read() throws IOException {
    if (position >= file.fileBytes()) {
      return -1;
    }
    int from = readAhead();
    position++;
    return Byte.toUnsignedInt(ahead[from]);
  }

  @Override
  public void seek(long target) {
    position = target;
  }

  @Override
  public long getPos() {
    return position;
  }

  @Override
  public boolean seekToNewSource(long target) {
    return false;
  }

  @Override
  public void close() throws IOException {
    storage.close();
  }

  private boolean isAhead() {
    return position >= aheadStart && position < aheadEnd;
  }

  /** Makes sure that the buffer has the next byte, and returns its place there. */
  private int readAhead() throws IOException {
    if (!isAhead()) {
      if (ahead.length == 0) {
        ahead = new byte[(int) Math.min(READ_AHEAD, file.fileBytes())];
      }
      aheadEnd = position + fetch(ahead, 0, ahead.length);
      aheadStart = position;
    }
    return (int) (position - aheadStart);
  }

  private int fetch(byte[] buffer, int offset, int length) throws IOException {
    int wanted = (int) Math.min(Math.min(length, LONGEST_READ), file.fileBytes() - position);
    int read;
    try {
      read = storage.read(position, buffer, offset, wanted);
    } catch (IOException e) {
      failed = true;
      throw e;
    }
    if (read < 0) {
      throw new SquabException(file.name() + " has shrunk since the job began");
    }
    return read;
  }

  private static Storage openLocal(FileSplit file) throws IOException {
    try {
      return new Local(FileChannel.open(java.nio.file.Path.of(file.path().toUri().getPath())));
    } catch (AccessDeniedException e) {
      throw new SquabException("there is no permission to read " + file.name(), e);
    } catch (NoSuchFileException e) {
      throw new SquabException(file.name() + " has gone since the job began", e);
    }
  }
}
