package dev.squab.pig.engine;

import dev.squab.engine.Outline;
import dev.squab.pig.translate.Phase;
import dev.squab.pig.translate.Translator;
import dev.squab.report.OutlineDot;
import dev.squab.report.OutlineSvg;
import dev.squab.report.OutlineText;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import org.apache.pig.impl.PigContext;

/** Answers EXPLAIN with the stages of a script's jobs. */
record Explainer(PigContext context, Session session, String format) {
  void explain(List<Phase> phases, PrintStream out) throws IOException {
    if (phases.get(0) instanceof Phase.Dataflow first) {
      try (Session.Lease lease = session.lease(context.getProperties())) {
        print(
            Launch.compile(Translator.translate(first, context), context, lease.cluster).outline(),
            out);
      }
    }
    if (phases.size() > 1) {
      out.println("More jobs follow, and are planned once this one has written their input.");
    }
  }

  private void print(Outline outline, PrintStream out) {
    out.print(
        switch (format) {
          case "dot" -> OutlineDot.of(outline);
          case "svg" -> OutlineSvg.of(outline);
          default -> OutlineText.of(outline);
        });
  }
}
