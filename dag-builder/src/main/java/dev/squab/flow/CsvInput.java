package dev.squab.flow;

import dev.squab.format.text.TextFormat;
import dev.squab.format.text.TextHeaders;
import dev.squab.plan.Node;
import dev.squab.plan.PlanBuilder;
import dev.squab.task.Origin;
import dev.squab.task.SquabException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Delimited text, quoted as RFC 4180 has it. An empty value is null and a blank row is skipped. A
 * row of the wrong width, or a value that is not of its field's type, fails the flow; to let such
 * values become null, read strings and {@link Term#cast} them.
 */
public final class CsvInput extends Input {
  private final String location;
  private final byte separator;
  private final boolean header;
  private final @Nullable Fields fields;

  CsvInput(String location, byte separator, boolean header, @Nullable Fields fields) {
    this.location = location;
    this.separator = separator;
    this.header = header;
    this.fields = fields;
  }

  /** With another ASCII character than a comma between values. */
  public CsvInput separatedBy(char character) {
    return new CsvInput(location, separator(character), header, fields);
  }

  /**
   * Takes these fields, by name, from each file's header. Otherwise {@link Pipe#from} reads the
   * first file's header, and all its fields are strings.
   */
  public CsvInput withFields(Fields wanted) {
    return new CsvInput(location, separator, true, wanted);
  }

  /** For files that have no header, and exactly these fields in this order. */
  public CsvInput withoutHeader(Fields all) {
    return new CsvInput(location, separator, false, all);
  }

  @Override
  Node read(Origin origin) {
    Fields known = fields != null ? fields : Fields.strings(headerNames().toArray(String[]::new));
    TextFormat format =
        header ? TextFormat.csv(separator, known.names()) : TextFormat.csv(separator);
    return PlanBuilder.at(origin).scan(text(location, format, known));
  }

  static byte separator(char character) {
    if (character > 127 || "\"\r\n".indexOf(character) >= 0) {
      throw Caller.mistake(SquabException.quote(character) + " cannot separate values");
    }
    return (byte) character;
  }

  private List<String> headerNames() {
    return peek(location, settings -> TextHeaders.csvNames(location, separator, settings));
  }
}
