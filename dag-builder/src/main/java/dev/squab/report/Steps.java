package dev.squab.report;

import dev.squab.engine.Outline;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Looks things up in an outline. */
final class Steps {
  private Steps() {}

  /** Every step once, though it may run in several stages, in the order of the plan. */
  static List<Outline.Step> of(Outline outline) {
    Map<Integer, Outline.Step> steps = new TreeMap<>();
    outline.stages().forEach(stage -> stage.steps().forEach(step -> steps.put(step.id(), step)));
    return List.copyOf(steps.values());
  }

  /** The user's names for what a stage computes, in order. */
  static List<String> aliases(Outline.Stage stage) {
    return stage.steps().stream()
        .map(step -> step.origin().alias())
        .filter(alias -> !alias.isEmpty())
        .distinct()
        .toList();
  }
}
