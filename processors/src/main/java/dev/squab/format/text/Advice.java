package dev.squab.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.task.SquabException;
import java.util.List;

/** Words for what is likely wrong with a text file. */
final class Advice {
  private static final int LONGEST_EXCERPT = 400;
  private static final List<Character> COMMON_SEPARATORS = List.of('\t', ',', ';', '|', '\1');

  private Advice() {}

  static String excerpt(byte[] data, int start, int length) {
    return new String(data, start, Math.min(length, LONGEST_EXCERPT), UTF_8);
  }

  /** Says that the separator is missing, and what the given first line suggests. */
  static String noSeparator(byte separator, String line) {
    String problem = "no line has the separator " + quote((char) (separator & 0xff));
    char likely = 0;
    long most = 0;
    for (char candidate : COMMON_SEPARATORS) {
      long count = line.chars().filter(each -> each == candidate).count();
      if (count > most) {
        most = count;
        likely = candidate;
      }
    }
    if (most == 0 && line.strip().contains(" ")) {
      likely = ' ';
    }
    return likely == 0 ? problem : problem + "; the file seems to use " + quote(likely);
  }

  static boolean startsLikeUtf16(byte[] data, int start) {
    int mark = (data[start] & 0xff) << Byte.SIZE | (data[start + 1] & 0xff);
    return mark == 0xfffe || mark == 0xfeff;
  }

  private static String quote(char separator) {
    return SquabException.quote(separator);
  }
}
