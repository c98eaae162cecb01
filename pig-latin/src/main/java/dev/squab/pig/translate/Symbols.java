package dev.squab.pig.translate;

import dev.squab.builtin.Arithmetic;
import dev.squab.builtin.Comparisons;
import dev.squab.function.ScalarFunction;
import dev.squab.task.SquabException;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import org.apache.pig.newplan.logical.expression.AddExpression;
import org.apache.pig.newplan.logical.expression.DivideExpression;
import org.apache.pig.newplan.logical.expression.EqualExpression;
import org.apache.pig.newplan.logical.expression.GreaterThanEqualExpression;
import org.apache.pig.newplan.logical.expression.GreaterThanExpression;
import org.apache.pig.newplan.logical.expression.IsNullExpression;
import org.apache.pig.newplan.logical.expression.LessThanEqualExpression;
import org.apache.pig.newplan.logical.expression.LessThanExpression;
import org.apache.pig.newplan.logical.expression.LogicalExpression;
import org.apache.pig.newplan.logical.expression.ModExpression;
import org.apache.pig.newplan.logical.expression.MultiplyExpression;
import org.apache.pig.newplan.logical.expression.NegativeExpression;
import org.apache.pig.newplan.logical.expression.NotEqualExpression;
import org.apache.pig.newplan.logical.expression.NotExpression;
import org.apache.pig.newplan.logical.expression.SubtractExpression;

/** The functions behind Pig's operator symbols. Pig has cast their operands to one type. */
final class Symbols {
  private Symbols() {}

  static ScalarFunction function(LogicalExpression symbol, Type operands) {
    if (symbol instanceof NotExpression) {
      return Comparisons.not();
    } else if (symbol instanceof IsNullExpression) {
      return Comparisons.isNull();

    } else if (symbol instanceof EqualExpression) {
      return Comparisons.equal(operands);
    } else if (symbol instanceof NotEqualExpression) {
      return Comparisons.notEqual(operands);
    } else if (symbol instanceof LessThanExpression) {
      return Comparisons.less(operands);
    } else if (symbol instanceof LessThanEqualExpression) {
      return Comparisons.lessOrEqual(operands);
    } else if (symbol instanceof GreaterThanExpression) {
      return Comparisons.greater(operands);
    } else if (symbol instanceof GreaterThanEqualExpression) {
      return Comparisons.greaterOrEqual(operands);
    }
    return arithmetic(symbol, (ScalarType) operands);
  }

  private static ScalarFunction arithmetic(LogicalExpression symbol, ScalarType operands) {
    if (symbol instanceof AddExpression) {
      return Arithmetic.add(operands);
    } else if (symbol instanceof SubtractExpression) {
      return Arithmetic.subtract(operands);
    } else if (symbol instanceof MultiplyExpression) {
      return Arithmetic.multiply(operands);
    } else if (symbol instanceof DivideExpression) {
      return Arithmetic.divide(operands);
    } else if (symbol instanceof ModExpression) {
      return Arithmetic.remainder(operands);
    } else if (symbol instanceof NegativeExpression) {
      return Arithmetic.negate(operands);
    }
    throw new SquabException(symbol.getName() + " is not an expression that Squab knows");
  }
}
