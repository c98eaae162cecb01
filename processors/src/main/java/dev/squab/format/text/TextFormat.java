package dev.squab.format.text;

import dev.squab.format.FileSplit;
import dev.squab.task.TaskContext;
import java.io.IOException;
import java.io.Serializable;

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

  /** Whether every line end is the end of a row, so that reading can start anywhere. */
  boolean divisible() {
    return true;
  }

  abstract RowReader open(FileSplit split, Wanted wanted, TaskContext context) throws IOException;
}
