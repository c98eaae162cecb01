package dev.squab.internal.schedule;

import java.io.Serializable;

/**
 * How many tasks a stage gets for its input.
 *
 * @param exact the number asked for, or 0 to go by the bytes
 * @param slots how many can run at once
 */
public record Sizing(int exact, int slots, long minBytes, long maxBytes) implements Serializable {
  /** Keeps a stage's part numbers clear of the next stage's. */
  public static final int MAX_TASKS = 10_000;

  public Sizing exactly(int tasks) {
    return new Sizing(tasks, slots, minBytes, maxBytes);
  }

  /** One wave of tasks if they would not be too large, or else several full waves. */
  public int tasks(long bytes) {
    long waves = 1 + bytes / maxBytes / slots;
    long tasks = exact > 0 ? exact : Math.min(bytes / minBytes, waves * slots);
    return (int) Math.max(1, Math.min(tasks, MAX_TASKS));
  }
}
