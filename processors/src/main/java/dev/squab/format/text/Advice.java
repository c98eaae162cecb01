package dev.squab.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.task.SquabException;

/** Words for what is likely wrong with a text file. */
final class Advice {
  private static final int LONGEST_EXCERPT = 400;
  private static final byte[] COMMON_SEPARATORS = {'\t', ',', ';', '|', 1};

  private Advice() {}

  static String excerpt(byte[] data, int start, int length) {
    return new String(data, start, Math.min(length, LONGEST_EXCERPT), UTF_8);
  }

  /** A clause that names the separator which a line suggests, if that is not the given one. */
  static String likelySeparator(byte separator, String line) {
    byte likely = line.strip().contains(" ") ? (byte) ' ' : separator;
    long most = 0;
    for (byte candidate : COMMON_SEPARATORS) {
      long count = line.chars().filter(each -> each == candidate).count();
      if (count > most) {
        most = count;
        likely = candidate;
      }
    }
    return likely == separator ? "" : "; the separator seems to be " + quote(likely);
  }

  static boolean startsLikeUtf16(byte[] data) {
    int mark = (data[0] & 0xff) << Byte.SIZE | (data[1] & 0xff);
    return mark == 0xfffe || mark == 0xfeff;
  }

  static String quote(byte separator) {
    return SquabException.quote((char) (separator & 0xff));
  }
}
