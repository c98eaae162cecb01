package dev.squab.internal.aggregate;

import dev.squab.expression.SortKey;
import dev.squab.function.Accumulator;
import dev.squab.function.AggregateFunction;
import dev.squab.internal.record.Keys;
import dev.squab.task.TaskContext;
import dev.squab.type.Type;
import java.util.List;

/**
 * The bag of a group's first elements in some order, with ties in the order of their arrival. It
 * does the work of a nested ORDER and LIMIT while holding only what they keep.
 *
 * @param order of the arguments, the first of which is the element
 */
public record FirstElements(List<SortKey> order, int count, Type type)
    implements AggregateFunction {
  /** An element that is taken in copies all the others, so that longer bags are better sorted. */
  public static final int MAX_COUNT = 32;

  @Override
  public String name() {
    return "first " + count;
  }

  @Override
  public Accumulator open(TaskContext context) {
    return new FirstElementsAccumulator(new Keys(order), count);
  }
}
