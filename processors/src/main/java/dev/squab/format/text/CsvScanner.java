package dev.squab.format.text;

import dev.squab.internal.record.ByteMasks;
import dev.squab.task.Setting;
import dev.squab.task.SquabException;
import dev.squab.vector.BytesVector;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Cuts lines into records of fields that may be quoted. Quotes are taken out in place, so a field
 * is a slice of {@link #data}. A subclass says what a quote means.
 */
abstract class CsvScanner {
  static final byte QUOTE = '"';
  static final long QUOTES = ByteMasks.repeat(QUOTE);

  final byte separator;
  final long separators;
  final LineReader reader;
  private @Nullable BytesVector lines;
  private int nextLine;
  private long lineNumber;
  private long recordLine;
  private byte[] joined = {};
  private int recordStart;

  /** The record is read from {@code read} up to {@code end}, and its text put at {@code write}. */
  byte[] data = {};

  int read;
  int write;
  int end;

  /** Whether a space after a separator belongs to the separator. */
  boolean spaced;

  int width;
  int[] starts = new int[16];
  int[] lengths = new int[16];

  CsvScanner(LineReader reader, byte separator) {
    this.reader = reader;
    this.separator = separator;
    this.separators = ByteMasks.repeat(separator);
  }

  /** Goes on from a quote at {@code read} to the separator or the end that closes the field. */
  abstract void finishField() throws IOException;

  /** Moves to the next record's first line, which then lies from {@code read} to {@code end}. */
  final boolean nextRecord() throws IOException {
    BytesVector batch = advance();
    if (batch == null) {
      return false;
    }
    data = batch.data();
    read = batch.starts()[nextLine - 1];
    end = read + batch.lengths()[nextLine - 1];
    recordStart = read;
    recordLine = lineNumber;
    return true;
  }

  /** Finds the record's fields, but no more than the given number. */
  final void split(int mostFields) throws IOException {
    width = 0;
    do {
      if (width == starts.length) {
        starts = Arrays.copyOf(starts, 2 * width);
        lengths = Arrays.copyOf(lengths, 2 * width);
      }
      if (spaced && width > 0 && read < end && data[read] == ' ') {
        read++;
      }
      starts[width] = read;
      read = ByteMasks.indexOfEither(data, read, end, separators, QUOTES);
      write = read;
      if (read < end && data[read] == QUOTE) {
        finishField();
      }
      lengths[width] = write - starts[width];
      width++;
    } while (read++ < end && width < mostFields);
  }

  final boolean isFieldEmpty() {
    return write == starts[width];
  }

  /** Takes the text up to either of two bytes, or the end, into the field. */
  final void keepUntil(long one, long other) {
    int length = ByteMasks.indexOfEither(data, read, end, one, other) - read;
    System.arraycopy(data, read, data, write, length);
    read += length;
    write += length;
  }

  /** Takes one quote into the field if there are two at {@code read}. */
  final boolean keepDoubledQuote() {
    if (read + 1 >= end || data[read + 1] != QUOTE) {
      return false;
    }
    data[write++] = QUOTE;
    read += 2;
    return true;
  }

  /** Adds LF and the next line to the record, for a quote that is still open. */
  final void joinNextLine() throws IOException {
    // The next line may take this one's place in the reader's buffer.
    reserve(0);
    BytesVector batch = advance();
    if (batch == null) {
      throw fault("a quote is never closed");
    }
    int length = batch.lengths()[nextLine - 1];
    reserve(length + 1);
    data[end++] = '\n';
    System.arraycopy(batch.data(), batch.starts()[nextLine - 1], data, end, length);
    end += length;
  }

  /** An error in the current record. Line numbers are known only from a file's start. */
  final SquabException fault(String problem) {
    return new SquabException(
        "%s, line %d: %s".formatted(reader.split().name(), recordLine, problem));
  }

  private void reserve(int more) {
    long size = (long) end - recordStart + more;
    if (size > reader.longestLine()) {
      throw fault(
          "a quote is still open after %d bytes (%s)"
              .formatted(reader.longestLine(), Setting.RECORD_MAX_BYTES.key()));
    }
    if (size + Long.BYTES > joined.length) {
      joined = new byte[(int) Math.min(2 * size, reader.longestLine()) + Long.BYTES];
    }
    if (data != joined) {
      System.arraycopy(data, recordStart, joined, 0, end - recordStart);
      data = joined;
      for (int field = 0; field <= width; field++) {
        starts[field] -= recordStart;
      }
      read -= recordStart;
      write -= recordStart;
      end -= recordStart;
      recordStart = 0;
    }
  }

  private @Nullable BytesVector advance() throws IOException {
    if (lines == null || nextLine == lines.size()) {
      lines = reader.next();
      nextLine = 0;
    }
    nextLine++;
    lineNumber++;
    return lines;
  }
}
