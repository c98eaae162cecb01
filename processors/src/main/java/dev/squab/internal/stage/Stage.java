package dev.squab.internal.stage;

import dev.squab.task.Origin;
import java.io.Serializable;
import java.util.List;

/**
 * What the tasks of one vertex run: a driver that reads their input, and the operators that its
 * rows flow through, each after those that feed it.
 */
public record Stage(int index, Step<Driver> driver, List<Step<OperatorFactory>> operators)
    implements Serializable {
  /**
   * One part of a stage.
   *
   * @param inputs the ids of the steps that feed it
   */
  public record Step<T extends Serializable>(int id, Origin origin, T action, List<Integer> inputs)
      implements Serializable {}
}
