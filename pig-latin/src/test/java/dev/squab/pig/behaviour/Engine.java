package dev.squab.pig.behaviour;

import dev.squab.pig.engine.SquabExecType;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.pig.ExecType;
import org.apache.pig.PigServer;

/**
 * A way to run a script: stock Pig, or Squab under settings that must not change its rows. Scripts
 * that run on one engine share its warm session.
 */
public record Engine(String name, ExecType execType, Map<String, String> settings) {
  public static final Engine STOCK_PIG = pig("Pig", Map.of());
  public static final Engine UNOPTIMIZED_PIG =
      pig(
          "Pig without optimizations",
          Map.of(
              "pig.optimizer.rules.disabled",
              "all",
              "pig.exec.nosecondarykey",
              "true",
              "pig.exec.nocombiner",
              "true",
              "opt.accumulator",
              "false",
              "opt.multiquery",
              "false"));
  public static final Engine SQUAB = new Engine("Squab", new SquabExecType.InProcess(), Map.of());
  public static final Engine SQUAB_TINY_BATCHES =
      squab("tiny batches", Map.of("squab.batch.rows", "3"));
  public static final Engine SQUAB_TINY_MEMORY =
      squab("tiny memory", Map.of("squab.task.memory.bytes", "4096"));
  public static final Engine SQUAB_SEVERAL_TASKS =
      squab("several tasks", Map.of("squab.task.min.bytes", "1", "squab.tasks.per.stage", "3"));

  /** One of the three strained settings of Squab, in rotation. */
  public static Engine strained(int turn) {
    return List.of(SQUAB_TINY_BATCHES, SQUAB_TINY_MEMORY, SQUAB_SEVERAL_TASKS)
        .get(Math.floorMod(turn, 3));
  }

  private static Engine pig(String name, Map<String, String> settings) {
    Map<String, String> quick = new HashMap<>(settings);
    quick.put("pig.jobcontrol.sleep", "20");
    quick.put("mapreduce.task.io.sort.mb", "1");
    // A fetched DUMP would bypass the MapReduce plan that a STORE gets.
    quick.put("opt.fetch", "false");
    return new Engine(name, ExecType.LOCAL, quick);
  }

  private static Engine squab(String strain, Map<String, String> settings) {
    return new Engine("Squab with " + strain, SQUAB.execType(), settings);
  }

  PigServer connect(Properties properties) throws IOException {
    properties.putAll(settings);
    return new PigServer(execType, properties);
  }

  @Override
  public String toString() {
    return name;
  }
}
