package dev.squab.pig.behaviour;

import java.util.Map;
import java.util.Properties;

/** A way to run a script: stock Pig, or Squab under settings that must not change its rows. */
public enum Engine {
  STOCK_PIG(
      "local",
      Map.of(
          "pig.jobcontrol.sleep", "20",
          "mapreduce.task.io.sort.mb", "1",
          "opt.fetch", "false")),
  SQUAB("squab_local", Map.of()),
  SQUAB_TINY_BATCHES("squab_local", Map.of("squab.batch.rows", "3")),
  SQUAB_TINY_MEMORY("squab_local", Map.of("squab.task.memory.bytes", "4096")),
  SQUAB_SEVERAL_TASKS(
      "squab_local", Map.of("squab.task.min.bytes", "1", "squab.tasks.per.stage", "3"));

  @SuppressWarnings("ImmutableEnumChecker") // Map.of is immutable.
  private final Map<String, String> settings;

  private final String execType;

  Engine(String execType, Map<String, String> settings) {
    this.execType = execType;
    this.settings = settings;
  }

  /** One of the three strained settings of Squab, in rotation. */
  public static Engine strained(int turn) {
    return switch (Math.floorMod(turn, 3)) {
      case 0 -> SQUAB_TINY_BATCHES;
      case 1 -> SQUAB_TINY_MEMORY;
      default -> SQUAB_SEVERAL_TASKS;
    };
  }

  void configure(Properties properties) {
    properties.setProperty("exectype", execType);
    properties.putAll(settings);
  }
}
