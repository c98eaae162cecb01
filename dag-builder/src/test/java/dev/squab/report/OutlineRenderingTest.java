package dev.squab.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.engine.Outline;
import dev.squab.engine.Outline.Role;
import dev.squab.engine.Outline.Step;
import dev.squab.task.Origin;
import java.util.List;
import org.junit.jupiter.api.Test;

final class OutlineRenderingTest {
  private static final Origin LOAD = new Origin("logs", "a.pig", 1);

  private static Outline reading(String location) {
    List<Step> first =
        List.of(
            new Step(4, Role.SOURCE, "scan", location, LOAD, List.of()),
            new Step(5, Role.SINK, "store", "copy", Origin.UNKNOWN, List.of(4)),
            new Step(6, Role.INNER, "send", "", LOAD, List.of(4)));
    List<Step> second = List.of(new Step(7, Role.INNER, "merge", "", Origin.UNKNOWN, List.of()));
    return new Outline(
        List.of(new Outline.Stage(0, "stage1_logs", first), new Outline.Stage(1, "stage2", second)),
        List.of(new Outline.Edge(0, 6, 1, 7, Outline.EdgeKind.ORDERED)));
  }

  @Test
  void textShowsStepsBranchesAndEdges() {
    assertThat(OutlineText.of(reading("two\nlines")))
        .isEqualTo(
            """
            Stage 1 (logs)
              1. scan: two lines  [a.pig:1 (logs)]
              2. store: copy
              3. send, after step 1  [a.pig:1 (logs)]

            Stage 2
              1. merge
                   <- ordered edge from stage 1, step 3
            """);
  }

  @Test
  void dotKeepsUsersTextAsText() {
    assertThat(OutlineDot.of(reading("\"]; x\n\\N &lt;")))
        .contains("[label=\"scan\\n\\\"]; x \\\\N &amp;lt;\\na.pig:1 (logs)\", shape=cylinder];")
        .contains("stage0_step4 -> stage0_step6;")
        .contains("stage0_step6 -> stage1_step7 [label=\"ordered\"");
  }
}
