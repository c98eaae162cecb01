package dev.squab.expression;

import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import java.util.ArrayList;
import java.util.List;

/** Three-valued AND or OR. An operand sees only the rows that those before it left undecided. */
public record Logical(Connective connective, List<Expression> operands) implements Expression {
  public enum Connective {
    AND,
    OR
  }

  /** Flattens nested uses of the same connective, so that a long list makes no deep tree. */
  public Logical {
    List<Expression> flat = new ArrayList<>();
    for (Expression operand : operands) {
      if (operand instanceof Logical inner && inner.connective == connective) {
        flat.addAll(inner.operands);
      } else {
        flat.add(operand);
      }
    }
    operands = List.copyOf(flat);
  }

  public static Logical and(Expression... operands) {
    return new Logical(Connective.AND, List.of(operands));
  }

  public static Logical or(Expression... operands) {
    return new Logical(Connective.OR, List.of(operands));
  }

  @Override
  public Type type() {
    return ScalarType.BOOLEAN;
  }

  @Override
  public List<Expression> children() {
    return operands;
  }

  @Override
  public Expression withChildren(List<Expression> children) {
    return new Logical(connective, children);
  }
}
