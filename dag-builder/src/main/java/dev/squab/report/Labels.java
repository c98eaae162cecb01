package dev.squab.report;

import dev.squab.engine.Outline;
import java.util.Locale;

/** The words that all pictures of a job share. */
final class Labels {
  private Labels() {}

  static String stage(Outline.Stage stage) {
    String alias = stage.steps().get(0).origin().alias();
    return "Stage " + (stage.index() + 1) + (alias.isEmpty() ? "" : " (" + oneLine(alias) + ")");
  }

  static String edge(Outline.Edge edge) {
    return edge.kind().name().toLowerCase(Locale.ROOT);
  }

  /** A user's text with a space for each control character, so that it cannot forge a line. */
  static String oneLine(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
  }
}
