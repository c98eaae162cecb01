package dev.squab.format.text;

import dev.squab.task.TaskContext;
import dev.squab.type.Schema;
import dev.squab.value.Bytes;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the rows of a {@link TextSource} are written. */
public abstract class TextFormat implements Serializable {
  private static final long serialVersionUID = 1L;

  TextFormat() {}

  /** Each line is one field of untyped bytes, even when it is empty. */
  public static TextFormat lines() {
    return new WholeLines();
  }

  /** Each line is untyped fields between separators, without quoting. An empty field is null. */
  public static TextFormat separated(byte separator) {
    return new SeparatedFields(separator);
  }

  /**
   * CSV as RFC 4180 has it, in untyped fields. An empty field is null, a blank row is skipped, and
   * a line end within quotes is LF. A row of another width than the source's columns is an error.
   */
  public static TextFormat csv(byte separator) {
    return new StrictCsv(separator, null);
  }

  /** The same with a header in each file, whose columns of the given names are the row's fields. */
  public static TextFormat csv(byte separator, List<String> names) {
    return new StrictCsv(separator, List.copyOf(names));
  }

  /**
   * CSV in which rows have any width, a quote opens anywhere in a field, and an empty field is not
   * null.
   *
   * @param multiline whether a quoted field may go on in the next line
   * @param header a line that is skipped wherever it occurs, or null
   */
  public static TextFormat lenientCsv(byte separator, boolean multiline, @Nullable Bytes header) {
    return new LenientCsv(separator, multiline, header == null ? null : header.array());
  }

  /**
   * A JSON object on each line, whose members are the schema's fields by position, not by name.
   * From a member that does not fit on, the row is null. Tuples' fields must be known, and a map's
   * values and datetimes are left as strings.
   */
  public static TextFormat json(Schema schema) {
    return new JsonLines(schema);
  }

  /** Whether every line end is the end of a row, so that reading can start anywhere. */
  boolean divisible() {
    return true;
  }

  abstract RowReader open(LineReader lines, Wanted wanted, TaskContext context);
}
