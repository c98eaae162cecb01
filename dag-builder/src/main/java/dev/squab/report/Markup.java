package dev.squab.report;

import com.google.common.xml.XmlEscapers;
import java.util.List;

/** HTML or SVG. Text gets into it only by being escaped. */
final class Markup {
  static final Markup EMPTY = new Markup("");

  private final String source;

  private Markup(String source) {
    this.source = source;
  }

  /**
   * Fills each {@code {}} of a constant template: markup as it is, lists of it in turn, all else as
   * text.
   */
  static Markup of(String template, Object... values) {
    StringBuilder filled = new StringBuilder();
    int from = 0;
    for (Object value : values) {
      int hole = template.indexOf("{}", from);
      append(value, filled.append(template, from, hole));
      from = hole + 2;
    }
    return new Markup(filled.append(template, from, template.length()).toString());
  }

  @Override
  public String toString() {
    return source;
  }

  private static void append(Object value, StringBuilder out) {
    if (value instanceof Markup markup) {
      out.append(markup.source);
    } else if (value instanceof List<?> parts) {
      parts.forEach(part -> append(part, out));
    } else if (value instanceof Double number) {
      out.append((double) Math.round(10 * number) / 10);
    } else {
      out.append(XmlEscapers.xmlAttributeEscaper().escape(value.toString()));
    }
  }
}
