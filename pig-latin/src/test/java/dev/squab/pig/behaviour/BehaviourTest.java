package dev.squab.pig.behaviour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs every case of the topic files on Squab, and again under a setting that strains it. */
class BehaviourTest {
  private static final boolean EVERY_SETTING = Boolean.getBoolean("thorough");

  @TestFactory
  Stream<DynamicContainer> squabGivesTheRecordedAnswers() throws IOException {
    return Topic.readAll().stream().map(topic -> dynamicContainer(topic.name(), tests(topic)));
  }

  private static Stream<DynamicTest> tests(Topic topic) {
    Workspace workspace = open(topic);
    return topic.wantedCases().stream()
        .map(subject -> dynamicTest(subject.title(), () -> check(workspace, subject)))
        .onClose(workspace::close);
  }

  private static Workspace open(Topic topic) {
    try {
      return new Workspace(topic);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void check(Workspace workspace, Case subject) throws IOException {
    List<Engine> engines =
        EVERY_SETTING
            ? List.of(Engine.SQUAB, Engine.strained(0), Engine.strained(1), Engine.strained(2))
            : List.of(Engine.SQUAB, Engine.strained(subject.title().hashCode()));
    for (Engine engine : engines) {
      Outcome outcome = workspace.run(engine, subject);
      assertThat(subject.accepts(outcome))
          .withFailMessage(
              () ->
                  "%s%nOn %s:%n%s"
                      .formatted(subject.section().print(""), engine, subject.spell(outcome)))
          .isTrue();
    }
  }
}
