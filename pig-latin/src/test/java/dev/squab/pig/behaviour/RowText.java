package dev.squab.pig.behaviour;

import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.text.StringEscapeUtils;

/** Rows as topic files spell them: a bar for a tab, and Java's escapes for what cannot be seen. */
final class RowText {
  private static final String BLANK = "<blank>";
  private static final int MOST_ROWS_SPELLED = 40;
  private static final int MOST_CHARACTERS_SPELLED = 4000;

  private RowText() {}

  static String parse(String line) {
    return line.equals(BLANK) ? "" : StringEscapeUtils.unescapeJava(line.replace('|', '\t'));
  }

  /** Spells the rows, or their number and digest when they are too many to read. */
  static List<String> print(List<String> rows) {
    String all = String.join("\n", rows);
    if (rows.size() > MOST_ROWS_SPELLED || all.length() > MOST_CHARACTERS_SPELLED) {
      String digest = DigestUtils.sha256Hex(all).substring(0, 16);
      return List.of("<" + rows.size() + " rows, digest " + digest + ">");
    }
    return rows.stream().map(RowText::print).toList();
  }

  private static String print(String row) {
    if (row.isEmpty()) {
      return BLANK;
    }
    StringBuilder line = new StringBuilder();
    for (int index = 0; index < row.length(); index++) {
      char next = row.charAt(index);
      if (next == '\t') {
        line.append('|');
      } else if (next == '\\') {
        line.append("\\\\");
      } else if (next == '|' || next == '\ufeff' || Character.isISOControl(next)) {
        line.append(String.format("\\u%04x", (int) next));
      } else {
        line.append(next);
      }
    }
    return line.toString();
  }
}
