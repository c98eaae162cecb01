package dev.squab.plan;

import dev.squab.expression.AggregateCall;
import dev.squab.expression.Expression;
import dev.squab.expression.SortKey;
import dev.squab.function.Transform;
import dev.squab.io.Sink;
import dev.squab.io.Source;
import java.util.List;

/**
 * What a {@link Node} does with the rows of its inputs. Keys are column indexes. Wherever keys are
 * compared, null equals null unless an operation says otherwise, and values of different classes
 * differ.
 */
public sealed interface Operation {
  /** Reads a source. */
  record Scan(Source source) implements Operation {}

  /** Computes each row's columns anew. */
  record Project(List<Expression> expressions, List<String> names) implements Operation {}

  /** Keeps the rows for which the condition is true. */
  record Filter(Expression condition) implements Operation {}

  /** Gives a row for each element of a bag, with it in the bag's place; none for a null bag. */
  record Explode(int column) implements Operation {}

  /** Passes each task's rows through a transform. */
  record Apply(Transform transform) implements Operation {}

  /** Gives the rows of all inputs, which have equally many columns, in the first one's schema. */
  record Union() implements Operation {}

  /**
   * Gives a row for each key: the keys, then the aggregates. No input gives no row, even without
   * keys. Keys come in their {@link Tasks#keyOrder} wherever that can be seen.
   */
  record Aggregate(List<Integer> keys, List<AggregateCall> calls, Tasks tasks)
      implements Operation {}

  /**
   * Gives a row for each key: the keys, then a bag for each input. Keys that hold a null in any
   * column make a separate row for each input. Keys come in their {@link Tasks#keyOrder}.
   */
  record Group(List<GroupInput> inputs, Tasks tasks) implements Operation {}

  /**
   * How one input is grouped.
   *
   * @param element the column that holds each row's tuple for the bag
   */
  record GroupInput(List<Integer> keys, int element) {}

  /**
   * Gives the left columns, then the right ones, of rows with equal keys. A key that holds a null
   * in any column matches nothing. Without keys every pair matches.
   */
  record Join(
      JoinKind kind, List<Integer> leftKeys, List<Integer> rightKeys, JoinHint hint, Tasks tasks)
      implements Operation {}

  /** Sorts all rows, keeping the order of equal ones, and keeps the first {@code limit}. */
  record Sort(List<SortKey> keys, long limit, Tasks tasks) implements Operation {
    public static final long NO_LIMIT = Long.MAX_VALUE;
  }

  /** Keeps the first rows. The count must be the same on every row. */
  record Limit(Expression count) implements Operation {}

  /** Sorts by the keys and puts each row's rank first. Without keys it numbers the rows from 1. */
  record Rank(List<SortKey> keys, boolean dense, Tasks tasks) implements Operation {}

  /**
   * Adds to each row of the first input the columns of the second one's only row. They are null if
   * it has none, and it is an error if it has more.
   */
  record AttachScalar() implements Operation {}

  /** Writes to a sink, and gives no rows. */
  record Store(Sink sink) implements Operation {}
}
