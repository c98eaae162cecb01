package dev.squab.task;

import java.io.Serializable;

/**
 * Where a part of a plan was written. Errors, plans and reports speak in these terms.
 *
 * @param alias the user's name for the relation; may be empty
 * @param file the script or Java source file; may be empty
 * @param line counted from 1, or 0 when unknown
 */
public record Origin(String alias, String file, int line) implements Serializable {
  public static final Origin UNKNOWN = new Origin("", "", 0);

  @Override
  public String toString() {
    String place = line == 0 ? file : (file.isEmpty() ? "line " : file + ":") + line;
    return alias.isEmpty() || place.isEmpty() ? place + alias : place + " (" + alias + ")";
  }
}
