package dev.squab.report;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import dev.squab.engine.Outline;
import dev.squab.engine.Progress;
import java.util.List;
import java.util.StringJoiner;

/** Turns a job's progress into text for a terminal, or for a log. It prints nothing itself. */
public final class ProgressText {
  private static final int NAME_WIDTH = 26;
  private static final int BAR_WIDTH = 20;
  private static final int MAX_LINES = 12;
  private static final long FIRST_LOG_MILLIS = 10_000;

  private final Outline outline;
  private final boolean terminal;
  private final long[] startedAt;
  private final long[] runningUntil;
  private long nextLogMillis = FIRST_LOG_MILLIS;
  private int linesShown;

  public ProgressText(Outline outline, boolean terminal) {
    this.outline = outline;
    this.terminal = terminal;
    this.startedAt = new long[outline.stages().size()];
    this.runningUntil = new long[startedAt.length];
  }

  /**
   * What to print now. A terminal gets a line for each stage, drawn over the last ones; a log gets
   * a line each time the job's age has doubled.
   */
  public String update(Progress progress, long elapsedMillis) {
    if (terminal) {
      return redraw(progress, elapsedMillis);
    } else if (elapsedMillis < nextLogMillis) {
      return "";
    }
    nextLogMillis = 2 * elapsedMillis;
    StringJoiner line = new StringJoiner("; ", "", "\n");
    long done = progress.stages().stream().filter(ProgressText::isDone).count();
    line.add(
        Figures.time((double) elapsedMillis)
            + ": "
            + done
            + " of "
            + Figures.count(startedAt.length, "stage")
            + " done");
    for (int index = 0; index < startedAt.length; index++) {
      Progress.Stage stage = progress.stages().get(index);
      if (stage.runningTasks() > 0) {
        line.add(
            name(index)
                + " at "
                + Math.round(100 * stage.fraction())
                + "%, "
                + Figures.count(stage.rows(), "row"));
      }
    }
    return line.toString();
  }

  /** What to print to take the live lines away. */
  public String erase() {
    String erasure = linesShown == 0 ? "" : "\033[" + linesShown + "A\033[J";
    linesShown = 0;
    return erasure;
  }

  private String redraw(Progress progress, long now) {
    List<Progress.Stage> stages = progress.stages();
    int firstUndone = (int) stages.stream().takeWhile(ProgressText::isDone).count();
    int first = Math.max(0, Math.min(firstUndone - 1, stages.size() - MAX_LINES));
    StringBuilder text = new StringBuilder(erase());
    for (int index = 0; index < stages.size(); index++) {
      Progress.Stage stage = stages.get(index);
      if (stage.runningTasks() + stage.finishedTasks() == 0) {
        startedAt[index] = now;
      }
      if (!isDone(stage) || runningUntil[index] == 0) {
        runningUntil[index] = now;
      }
      if (index >= first && linesShown < MAX_LINES) {
        text.append(line(index, stage)).append('\n');
        linesShown++;
      }
    }
    return text.toString();
  }

  private String line(int index, Progress.Stage stage) {
    int filled = isDone(stage) ? BAR_WIDTH : (int) (BAR_WIDTH * stage.fraction());
    String figures =
        stage.runningTasks() + stage.finishedTasks() == 0
            ? ""
            : Strings.padStart(Figures.count(stage.rows(), "row"), 19, ' ')
                + "  "
                + Figures.time((double) (runningUntil[index] - startedAt[index]));
    return Strings.padEnd(Ascii.truncate(name(index), NAME_WIDTH, ".."), NAME_WIDTH, ' ')
        + " ["
        + "#".repeat(filled)
        + " ".repeat(BAR_WIDTH - filled)
        + "]"
        + figures;
  }

  private String name(int index) {
    List<String> aliases = Steps.aliases(outline.stages().get(index));
    return aliases.isEmpty() ? "stage " + (index + 1) : String.join(", ", aliases);
  }

  private static boolean isDone(Progress.Stage stage) {
    return stage.tasks() > 0 && stage.finishedTasks() == stage.tasks();
  }
}
