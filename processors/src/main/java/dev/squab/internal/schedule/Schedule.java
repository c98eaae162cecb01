package dev.squab.internal.schedule;

import dev.squab.internal.exchange.Exchange;
import dev.squab.internal.exchange.Statistics;
import java.io.Serializable;
import java.util.List;
import java.util.function.Function;

/** How a stage's input is shared out, once the stages before it have said what they wrote. */
public interface Schedule extends Serializable {
  /**
   * Gives one assignment for each task, and at least one.
   *
   * @param written for an exchange, what each of its producers wrote
   */
  List<Assignment> assign(Function<Exchange, List<Statistics>> written);
}
