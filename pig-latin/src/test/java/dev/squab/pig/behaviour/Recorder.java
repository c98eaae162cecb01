package dev.squab.pig.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.joda.time.DateTimeZone;
import org.junit.jupiter.api.Test;

/**
 * Writes stock Pig's answers into the topic files: those that are missing, or with the property
 * {@code again} all. Its name keeps it out of an ordinary test run.
 */
class Recorder {
  private static final boolean AGAIN = Boolean.getBoolean("again");

  private final List<String> surprises = new ArrayList<>();

  @Test
  void record() throws IOException {
    for (Topic topic : Topic.readAll()) {
      try (Workspace workspace = new Workspace(topic)) {
        for (Case subject : topic.wantedCases()) {
          boolean answered = !subject.answer().isEmpty() || subject.error().isPresent();
          if (!subject.differsFromPig() && (AGAIN || !answered)) {
            record(topic, subject, workspace.run(Engine.STOCK_PIG, subject));
            // Pig leaves a script's time zone behind in the JVM.
            DateTimeZone.setDefault(DateTimeZone.UTC);
          }
        }
      }
    }
    assertThat(surprises).as("cases that Pig fails, or should and does not").isEmpty();
  }

  private void record(Topic topic, Case subject, Outcome outcome) throws IOException {
    if (subject.error().isPresent() != outcome instanceof Outcome.Failure) {
      surprises.add(topic.name() + ": " + subject.title() + ": " + outcome + "\n");
    } else if (outcome instanceof Outcome.Rows rows) {
      Topic.read(topic.file()).replace(subject, subject.withAnswer(rows)).write();
    }
  }
}
