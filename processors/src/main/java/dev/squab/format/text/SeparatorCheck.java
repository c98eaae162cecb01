package dev.squab.format.text;

import dev.squab.task.TaskContext;

/** Warns of a file that should have several fields and in which no line has the separator. */
final class SeparatorCheck {
  private String firstLine = "";

  /** Takes note of the first line that is not empty. */
  void saw(byte[] data, int start, int length) {
    if (length > 0 && firstLine.isEmpty()) {
      firstLine = Advice.excerpt(data, start, length);
    }
  }

  /** Called at the end of a split that had no separator. */
  void warn(byte separator, LineReader reader, Wanted wanted, TaskContext context) {
    if (reader.split().start() == 0 && !firstLine.isEmpty() && wanted.expectsSeveral()) {
      String problem = "a file in which no line has the separator " + Advice.quote(separator);
      context
          .tally(wanted.location(), problem + Advice.likelySeparator(separator, firstLine))
          .add(() -> firstLine);
    }
  }
}
