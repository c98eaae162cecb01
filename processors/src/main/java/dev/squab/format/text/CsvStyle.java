package dev.squab.format.text;

import static dev.squab.format.text.CsvScanner.QUOTE;

import dev.squab.internal.format.OutputBuffer;
import dev.squab.vector.Batch;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** See {@link TextStyle#csv}. */
final class CsvStyle extends SeparatedStyle {
  private static final long serialVersionUID = 1L;

  private final List<String> header;
  private final boolean unixLineEnds;

  /** The bytes for which a field is quoted. */
  private final boolean[] special = new boolean[256];

  CsvStyle(byte separator, List<String> header, boolean multiline, boolean unixLineEnds) {
    super(separator);
    this.header = List.copyOf(header);
    this.unixLineEnds = unixLineEnds;
    special['\n'] = multiline;
    special['\r'] = multiline;
    special[QUOTE] = true;
    special[separator & 0xff] = true;
  }

  @Override
  void begin(OutputBuffer text) throws IOException {
    if (!header.isEmpty()) {
      write(new Batch(1, header.stream().map(Vectors::of).toArray(Vector[]::new)).asTuples(), text);
    }
  }

  @Override
  @Nullable Quoter quoter(Vector values) {
    boolean inNumbers =
        Character.isLetterOrDigit(separator) || separator == '.' || separator == '-';
    return Escapes.areNumbers(values) && !inNumbers ? null : this::writeField;
  }

  private void writeField(byte[] data, int start, int length, OutputBuffer text)
      throws IOException {
    if (Escapes.mayNeed(data, start, length, separator)) {
      escape(data, start, start + length, text);
    } else {
      text.write(data, start, length);
    }
  }

  private void escape(byte[] data, int start, int end, OutputBuffer text) throws IOException {
    boolean quoted = false;
    for (int i = start; i < end; i++) {
      quoted |= special[data[i] & 0xff];
    }
    if (quoted) {
      text.write(QUOTE);
    }
    int plain = start;
    for (int i = start; i < end; i++) {
      if (data[i] == QUOTE) {
        // The quote ends this stretch and starts the next, and so is doubled.
        text.write(data, plain, i + 1 - plain);
        plain = i;
      } else if (unixLineEnds && data[i] == '\r' && i + 1 < end && data[i + 1] == '\n') {
        text.write(data, plain, i - plain);
        plain = i + 1;
      }
    }
    text.write(data, plain, end - plain);
    if (quoted) {
      text.write(QUOTE);
    }
  }
}
