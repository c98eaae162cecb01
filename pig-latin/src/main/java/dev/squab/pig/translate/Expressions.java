package dev.squab.pig.translate;

import dev.squab.expression.BagStep;
import dev.squab.expression.Call;
import dev.squab.expression.Conditional;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.expression.Logical;
import dev.squab.expression.MapValue;
import dev.squab.pig.bridge.PigTypes;
import dev.squab.pig.bridge.PigValues;
import dev.squab.pig.builtin.NativeFunctions;
import dev.squab.task.Origin;
import dev.squab.type.BagType;
import dev.squab.type.Type;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.logical.expression.AndExpression;
import org.apache.pig.newplan.logical.expression.BinCondExpression;
import org.apache.pig.newplan.logical.expression.BinaryExpression;
import org.apache.pig.newplan.logical.expression.CastExpression;
import org.apache.pig.newplan.logical.expression.ConstantExpression;
import org.apache.pig.newplan.logical.expression.DereferenceExpression;
import org.apache.pig.newplan.logical.expression.LogicalExpression;
import org.apache.pig.newplan.logical.expression.LogicalExpressionPlan;
import org.apache.pig.newplan.logical.expression.MapLookupExpression;
import org.apache.pig.newplan.logical.expression.OrExpression;
import org.apache.pig.newplan.logical.expression.ProjectExpression;
import org.apache.pig.newplan.logical.expression.RegexExpression;
import org.apache.pig.newplan.logical.expression.ScalarExpression;
import org.apache.pig.newplan.logical.expression.UserFuncExpression;
import org.apache.pig.newplan.logical.relational.LOGenerate;
import org.apache.pig.newplan.logical.relational.LOInnerLoad;

/** Translates the expressions that one operator computes in one scope. */
final class Expressions {
  private final Statement statement;
  private final Scope scope;
  private final NestedBlock block;

  Expressions(Statement statement, Scope scope) {
    this.statement = statement;
    this.scope = scope;
    this.block = new NestedBlock(statement, scope);
  }

  List<Expression> translate(Collection<LogicalExpressionPlan> plans) throws IOException {
    List<Expression> translated = new ArrayList<>();
    for (LogicalExpressionPlan plan : plans) {
      translated.add(translate(plan));
    }
    return translated;
  }

  Expression translate(LogicalExpressionPlan plan) throws IOException {
    return translate(Operators.root(plan));
  }

  Expression translate(LogicalExpression expression) throws IOException {
    if (expression instanceof ProjectExpression project) {
      return project(project);
    } else if (expression instanceof ConstantExpression constant) {
      return new Literal(PigValues.fromPig(constant.getValue()), typeOf(constant));
    } else if (expression instanceof ScalarExpression scalar) {
      return scalar(scalar);
    } else if (expression instanceof UserFuncExpression function) {
      return FunctionCalls.translate(statement, function, arguments(function), scope.row());
    } else if (expression instanceof AndExpression) {
      return new Logical(Logical.Connective.AND, chain(expression));
    } else if (expression instanceof OrExpression) {
      return new Logical(Logical.Connective.OR, chain(expression));
    }
    List<Expression> operands = new ArrayList<>();
    for (LogicalExpression operand : Operators.operands(expression)) {
      operands.add(translate(operand));
    }
    Origin origin = Origins.within(statement.origin(), expression);
    if (expression instanceof CastExpression cast) {
      return statement.script().conversions().translate(cast, operands.get(0), origin);
    } else if (expression instanceof DereferenceExpression dereference) {
      return dereference(dereference, operands.get(0));
    } else if (expression instanceof MapLookupExpression lookup) {
      return new MapValue(operands.get(0), lookup.getLookupKey(), typeOf(lookup));
    } else if (expression instanceof RegexExpression) {
      return NativeFunctions.matches(operands.get(0), operands.get(1), origin);
    } else if (expression instanceof BinCondExpression) {
      return new Conditional(operands.get(0), operands.get(1), operands.get(2), typeOf(expression));
    }
    return new Call(
        Symbols.function(expression, typeOf(Operators.operands(expression).get(0))),
        operands,
        origin);
  }

  private Expression project(ProjectExpression project) throws IOException {
    if (!(project.getAttachedRelationalOp() instanceof LOGenerate)) {
      return Projections.translate(statement, scope.row(), project);
    }
    return project.findReferent() instanceof LOInnerLoad load
        ? Projections.translate(statement, scope.row(), load.getProjection())
        : block.bag(project.findReferent());
  }

  private Expression scalar(ScalarExpression scalar) throws FrontendException {
    ConstantExpression position = (ConstantExpression) Operators.operands(scalar).get(0);
    Relation relation = statement.relation(scalar.getImplicitReferencedOperator());
    return scope.scalar(relation, (Integer) position.getValue(), typeOf(scalar));
  }

  /** A function's arguments, in which a range stands for its fields. */
  private Row arguments(UserFuncExpression function) throws IOException {
    List<Row> parts = new ArrayList<>();
    for (LogicalExpression argument : function.getArguments()) {
      Expression value = translate(argument);
      parts.add(Projections.isRange(argument) ? Row.inside(value) : Row.Fixed.of(value));
    }
    return statement.concatenate(parts);
  }

  /** The operands of a run of ANDs or of ORs, found without recursion: IN makes long ones. */
  private List<Expression> chain(LogicalExpression top) throws IOException {
    List<Expression> operands = new ArrayList<>();
    Deque<LogicalExpression> pending = new ArrayDeque<>(List.of(top));
    while (!pending.isEmpty()) {
      LogicalExpression next = pending.removeFirst();
      if (next.getClass() == top.getClass()) {
        pending.addFirst(((BinaryExpression) next).getRhs());
        pending.addFirst(((BinaryExpression) next).getLhs());
      } else {
        operands.add(translate(next));
      }
    }
    return operands;
  }

  private Expression dereference(DereferenceExpression dereference, Expression container)
      throws FrontendException {
    Type type = typeOf(dereference);
    List<Integer> fields = dereference.getBagColumns();
    if (dereference.getReferredExpression().getType() == DataType.BAG) {
      BagScope elements = new BagScope(statement, scope, container);
      return elements.apply(
          new BagStep.Project(
              Projections.pick(
                  elements.row(), fields, type instanceof BagType bag ? bag.element() : type)));
    }
    Row tuple = new Row.Packed(container);
    return fields.size() == 1
        ? tuple.field(fields.get(0), type)
        : Projections.pick(tuple, fields, type);
  }

  private static Type typeOf(LogicalExpression expression) throws FrontendException {
    return PigTypes.type(expression.getFieldSchema());
  }
}
