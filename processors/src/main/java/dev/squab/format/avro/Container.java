package dev.squab.format.avro;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.avro.file.DataFileConstants.SYNC_SIZE;

import dev.squab.format.FileSplit;
import dev.squab.format.StoredFile;
import dev.squab.task.Setting;
import dev.squab.task.SquabException;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.file.DataFileConstants;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IOUtils;

/**
 * The blocks of a split of an Avro file: those that follow a marker which starts in the split.
 * Avro's own reader is of no use here, since it takes a file that is cut short for a shorter one.
 */
final class Container implements Closeable {
  private final FileSplit split;
  private final StoredFile file;
  private final long largestBlock;
  private final Map<String, String> metadata = new HashMap<>();
  private final byte[] marker = new byte[SYNC_SIZE];
  private final byte[] window = new byte[SYNC_SIZE];
  private final BlockCodec codec;
  private InputStream stream;
  private long position;
  private boolean started;
  private byte[] stored = {};

  /** Reads the header. */
  Container(FileSplit split, Configuration configuration) throws IOException {
    this.split = split;
    this.largestBlock =
        Math.min(Setting.RECORD_MAX_BYTES.get(configuration), Integer.MAX_VALUE - SYNC_SIZE);
    this.file = new StoredFile(split, configuration);
    this.stream = new BufferedInputStream(file);
    try {
      readHeader();
      codec = new BlockCodec(codecName(), (int) largestBlock);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeStream(file);
      throw blame(e);
    }
  }

  /** The writer's schema, in JSON. */
  String schema() {
    return metadata.getOrDefault(DataFileConstants.SCHEMA, "");
  }

  String codecName() {
    return metadata.getOrDefault(DataFileConstants.CODEC, DataFileConstants.NULL_CODEC);
  }

  /** Puts the cursor on the next block and returns its number of records, or -1 at the end. */
  int next(Cursor cursor) throws IOException {
    if (!started) {
      started = true;
      if (split.start() > position - SYNC_SIZE) {
        findMarker();
      }
    }
    if (position - SYNC_SIZE >= split.end() || position >= split.fileBytes()) {
      return -1;
    }
    long records = readLong();
    if (records < 0) {
      throw new AvroRuntimeException("a block has " + records + " records");
    }
    int size = readSize();
    if (size > stored.length) {
      stored = new byte[size + size / 8];
    }
    readFully(stored, size);
    readFully(window, SYNC_SIZE);
    if (!Arrays.equals(window, marker)) {
      throw new AvroRuntimeException("a block lacks its end marker at byte " + position);
    }
    codec.expand(stored, size, cursor);
    return Math.toIntExact(records);
  }

  double progress() {
    return file.progress();
  }

  /** See {@link StoredFile#blame}. */
  IOException blame(Exception fault) {
    if (fault instanceof Mismatch) {
      throw new SquabException(split.name() + ": " + fault.getMessage(), fault);
    }
    return file.blame(fault);
  }

  @Override
  public void close() throws IOException {
    codec.close();
    file.close();
  }

  private void readHeader() throws IOException {
    byte[] magic = stream.readNBytes(DataFileConstants.MAGIC.length);
    position = magic.length;
    if (!Arrays.equals(magic, DataFileConstants.MAGIC)) {
      throw new SquabException(split.name() + " is not an Avro file");
    }
    for (long count = readLong(); count != 0; count = readLong()) {
      if (count < 0) {
        readLong();
      }
      for (long i = 0; i < Math.abs(count); i++) {
        metadata.put(readText(), readText());
      }
    }
    readFully(marker, SYNC_SIZE);
  }

  /** Moves to just after the split's first marker, or else to the end of the file. */
  private void findMarker() throws IOException {
    position = split.start();
    file.seek(position);
    stream = new BufferedInputStream(file);
    int filled = 0;
    while (position < split.fileBytes() && position - SYNC_SIZE < split.end()) {
      System.arraycopy(window, 1, window, 0, SYNC_SIZE - 1);
      window[SYNC_SIZE - 1] = (byte) readByte();
      if (++filled >= SYNC_SIZE && Arrays.equals(window, marker)) {
        return;
      }
    }
  }

  private String readText() throws IOException {
    byte[] text = new byte[readSize()];
    readFully(text, text.length);
    return new String(text, UTF_8);
  }

  private int readSize() throws IOException {
    long size = readLong();
    if (size < 0 || size > split.fileBytes() - position) {
      throw new EOFException("the data at byte " + position + " runs past the end of the file");
    }
    if (size > largestBlock) {
      throw BlockCodec.tooLarge(largestBlock);
    }
    return (int) size;
  }

  private long readLong() throws IOException {
    long bits = 0;
    int next = 0x80;
    for (int shift = 0; next >= 0x80; shift += 7) {
      next = readByte();
      bits |= (long) (next & 0x7f) << shift;
    }
    return (bits >>> 1) ^ -(bits & 1);
  }

  private int readByte() throws IOException {
    int next = stream.read();
    if (next < 0) {
      throw ended();
    }
    position++;
    return next;
  }

  private void readFully(byte[] target, int length) throws IOException {
    if (stream.readNBytes(target, 0, length) < length) {
      throw ended();
    }
    position += length;
  }

  private static EOFException ended() {
    return new EOFException("it ends in the middle of a block");
  }
}
