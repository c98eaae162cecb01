package dev.squab.task;

import org.apache.hadoop.conf.Configuration;

/** The engine's settings and limits, read from a job's configuration. */
public enum Setting {
  /** The rows in a full batch. */
  BATCH_ROWS("squab.batch.rows", 2048),
  /** The memory that a task's operators share; 0 means 40% of the task's heap. */
  TASK_MEMORY_BYTES("squab.task.memory.bytes", 0),
  /** The least input that is worth a task of its own. */
  TASK_MIN_BYTES("squab.task.min.bytes", 2 << 20),
  /** The most input that a task is given, where the input can be divided. */
  TASK_MAX_BYTES("squab.task.max.bytes", 1 << 30),
  /** The tasks that a stage aims for; 0 means as many as can run at once. */
  TASKS_PER_STAGE("squab.tasks.per.stage", 0),
  /** The largest side of a join that every task holds. */
  BROADCAST_MAX_BYTES("squab.broadcast.max.bytes", 32 << 20),
  /** The largest line or record that is read. */
  RECORD_MAX_BYTES("squab.record.max.bytes", 512 << 20);

  /** How deep tuples, bags and maps may nest. */
  public static final int MAX_NESTING = 200;

  /** What is wrong with a value past that limit. */
  public static final String TOO_DEEP =
      "a value is nested more than " + MAX_NESTING + " deep, or holds itself";

  private final String key;
  private final long defaultValue;

  Setting(String key, long defaultValue) {
    this.key = key;
    this.defaultValue = defaultValue;
  }

  public String key() {
    return key;
  }

  /** The value, which may be written with a suffix such as {@code m} or {@code g}. */
  public long get(Configuration configuration) {
    try {
      long value = configuration.getLongBytes(key, defaultValue);
      if (value < Math.min(defaultValue, 1)) {
        throw new SquabException(key + " cannot be " + value);
      }
      return value;
    } catch (IllegalArgumentException e) {
      throw new SquabException(
          key + " must be a number, not " + SquabException.quote(configuration.get(key)), e);
    }
  }

  /** Refuses a value that lies this deep inside others, if that is past the limit. */
  public static void checkNesting(int depth) {
    if (depth > MAX_NESTING) {
      throw new SquabException(TOO_DEEP);
    }
  }
}
