package dev.squab.expression;

import dev.squab.function.AggregateFunction;
import java.io.Serializable;
import java.util.List;

/** What a {@link BagExpression} does with a bag's elements. */
public sealed interface BagStep extends Serializable {
  /** What the step computes per element. */
  List<Expression> expressions();

  /** This step with other expressions, as many as {@link #expressions} gave. */
  BagStep withExpressions(List<Expression> expressions);

  /** Keeps the elements for which the condition is true. */
  record Filter(Expression condition) implements BagStep {
    @Override
    public List<Expression> expressions() {
      return List.of(condition);
    }

    @Override
    public BagStep withExpressions(List<Expression> expressions) {
      return new Filter(expressions.get(0));
    }
  }

  /** Replaces each element with a tuple. */
  record Project(Expression tuple) implements BagStep {
    @Override
    public List<Expression> expressions() {
      return List.of(tuple);
    }

    @Override
    public BagStep withExpressions(List<Expression> expressions) {
      return new Project(expressions.get(0));
    }
  }

  /** Replaces each element with the elements of a bag, or with none if that is null. */
  record FlatMap(Expression bag) implements BagStep {
    @Override
    public List<Expression> expressions() {
      return List.of(bag);
    }

    @Override
    public BagStep withExpressions(List<Expression> expressions) {
      return new FlatMap(expressions.get(0));
    }
  }

  /** Sorts the elements stably. The sort keys' columns are indexes into {@code expressions}. */
  record Sort(List<Expression> expressions, List<SortKey> keys) implements BagStep {
    @Override
    public BagStep withExpressions(List<Expression> expressions) {
      return new Sort(expressions, keys);
    }
  }

  /** Keeps one of each set of equal elements, in ascending order. */
  record Distinct() implements BagStep {
    @Override
    public List<Expression> expressions() {
      return List.of();
    }

    @Override
    public BagStep withExpressions(List<Expression> expressions) {
      return this;
    }
  }

  /** Keeps the first elements. The count must be the same for all of a bag's elements. */
  record Limit(Expression count) implements BagStep {
    @Override
    public List<Expression> expressions() {
      return List.of(count);
    }

    @Override
    public BagStep withExpressions(List<Expression> expressions) {
      return new Limit(expressions.get(0));
    }
  }

  /** Gives, in place of a bag, an aggregate of arguments computed from each element. */
  record Reduce(AggregateFunction function, List<Expression> expressions) implements BagStep {
    @Override
    public BagStep withExpressions(List<Expression> expressions) {
      return new Reduce(function, expressions);
    }
  }
}
