package dev.squab.format.text;

import dev.squab.type.Usage;
import java.util.Collections;

/**
 * What a source needs of a file's rows.
 *
 * @param location the input as the user named it
 * @param declared how many fields the schema gives the file, or {@link #UNKNOWN}
 * @param usage the use of a row, whose first {@code skipped} fields do not come from the file
 */
record Wanted(String location, int declared, Usage usage, int skipped) {
  static final int UNKNOWN = Integer.MAX_VALUE;

  boolean uses(int field) {
    return field < declared && usage.field(field + skipped) != null;
  }

  /** How many fields reach to the last one that is used. */
  int leadingFields() {
    if (usage.whole()) {
      return declared;
    }
    int last = usage.fields().isEmpty() ? -1 : Collections.max(usage.fields().keySet());
    return Math.max(0, Math.min(declared, last + 1 - skipped));
  }

  /** Whether the plan shows that rows are meant to have more than one field. */
  boolean expectsSeveral() {
    return declared == UNKNOWN ? !usage.whole() && leadingFields() > 1 : declared > 1;
  }
}
