package dev.squab.engine;

import java.util.List;

/** How far each stage of a running job has come, in the order of its {@link Outline}. */
public record Progress(List<Stage> stages) {
  /**
   * One stage.
   *
   * @param tasks 0 until the stage is sized
   * @param fraction of its input read, from 0 to 1
   * @param rows read so far
   */
  public record Stage(int tasks, int runningTasks, int finishedTasks, double fraction, long rows) {}
}
