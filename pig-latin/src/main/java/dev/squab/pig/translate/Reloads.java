package dev.squab.pig.translate;

import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.FuncSpec;
import org.apache.pig.backend.hadoop.datastorage.ConfigurationUtil;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.io.FileLocalizer;
import org.apache.pig.impl.io.FileSpec;
import org.apache.pig.impl.io.InterStorage;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.logical.expression.LogicalExpressionPlan;
import org.apache.pig.newplan.logical.expression.ScalarExpression;
import org.apache.pig.newplan.logical.expression.UserFuncExpression;
import org.apache.pig.newplan.logical.relational.LOCogroup;
import org.apache.pig.newplan.logical.relational.LOFilter;
import org.apache.pig.newplan.logical.relational.LOForEach;
import org.apache.pig.newplan.logical.relational.LOGenerate;
import org.apache.pig.newplan.logical.relational.LOJoin;
import org.apache.pig.newplan.logical.relational.LOLimit;
import org.apache.pig.newplan.logical.relational.LOLoad;
import org.apache.pig.newplan.logical.relational.LORank;
import org.apache.pig.newplan.logical.relational.LOSplit;
import org.apache.pig.newplan.logical.relational.LOSplitOutput;
import org.apache.pig.newplan.logical.relational.LOStore;
import org.apache.pig.newplan.logical.relational.LOStream;
import org.apache.pig.newplan.logical.relational.LogicalPlan;
import org.apache.pig.newplan.logical.relational.LogicalSchema;
import org.apache.pig.parser.LogicalPlanBuilder;

/**
 * Keeps a relation in a temporary file for later phases, which would otherwise compute it again,
 * wherever that could give other rows: a second SAMPLE is another sample.
 */
final class Reloads {
  private static final String SCOPE = "squab";

  private Reloads() {}

  /** Rewires the plan, given the round in which each of its writers runs. */
  static void insert(LogicalPlan plan, Map<Operator, Integer> writers, PigContext context)
      throws IOException {
    List<Operator> operators = Operators.inputsFirst(plan.getSinks(), Operators::prerequisites);
    Map<Operator, Integer> firstUse = new HashMap<>(writers);
    for (int i = operators.size() - 1; i >= 0; i--) {
      Integer round = firstUse.getOrDefault(operators.get(i), Integer.MAX_VALUE);
      Operators.prerequisites(operators.get(i))
          .forEach(needed -> firstUse.merge(needed, round, Math::min));
    }
    Set<Operator> unrepeatable = new HashSet<>();
    for (Operator operator : operators) {
      if (!(operator instanceof LOLoad)
          && (!repeats(operator)
              || Operators.prerequisites(operator).stream().anyMatch(unrepeatable::contains))) {
        unrepeatable.add(operator);
      }
      if (operator instanceof LOSplit split && unrepeatable.contains(split)) {
        List<Operator> later =
            plan.getSuccessors(split).stream()
                .filter(branch -> !Objects.equals(firstUse.get(branch), firstUse.get(split)))
                .toList();
        if (!later.isEmpty()) {
          reload(plan, split, later, context);
        }
      }
    }
  }

  /** Whether the same input is sure to give the same rows. */
  private static boolean repeats(Operator operator) throws FrontendException {
    if (operator instanceof LOLimit || operator instanceof LORank || operator instanceof LOStream) {
      return false;
    } else if (operator instanceof LOForEach forEach) {
      for (Operator nested :
          Operators.inputsFirst(forEach.getInnerPlan().getSinks(), Operators::prerequisites)) {
        if (!repeats(nested)) {
          return false;
        }
      }
    }
    for (LogicalExpressionPlan expressions : expressionsOf(operator)) {
      for (Iterator<Operator> all = expressions.getOperators(); all.hasNext(); ) {
        if (all.next() instanceof UserFuncExpression call && !isRepeatableBuiltin(call)) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean isRepeatableBuiltin(UserFuncExpression call) throws FrontendException {
    return call instanceof ScalarExpression
        || (FunctionCalls.isBuiltin(call)
            && !call.getArguments().isEmpty()
            && call.isDeterministic());
  }

  private static Collection<LogicalExpressionPlan> expressionsOf(Operator operator) {
    if (operator instanceof LOGenerate generate) {
      return generate.getOutputPlans();
    } else if (operator instanceof LOFilter filter) {
      return List.of(filter.getFilterPlan());
    } else if (operator instanceof LOSplitOutput branch) {
      return List.of(branch.getFilterPlan());
    } else if (operator instanceof LOCogroup cogroup) {
      return cogroup.getExpressionPlans().values();
    }
    return operator instanceof LOJoin join ? join.getExpressionPlanValues() : List.of();
  }

  private static void reload(
      LogicalPlan plan, LOSplit split, List<Operator> branches, PigContext context)
      throws IOException {
    FileSpec file =
        new FileSpec(
            FileLocalizer.getTemporaryPath(context).toString(),
            new FuncSpec(InterStorage.class.getName()));
    LOStore store =
        new LOStore(plan, file, new InterStorage(), LogicalPlanBuilder.newOperatorKey(SCOPE));
    store.setTmpStore(true);
    plan.add(store);
    plan.connect(split, store);
    LogicalSchema schema = split.getSchema() == null ? null : split.getSchema().deepCopy();
    Configuration configuration = ConfigurationUtil.toConfiguration(context.getProperties());
    LOLoad load =
        new LOLoad(
            file, schema, plan, configuration, null, LogicalPlanBuilder.newOperatorKey(SCOPE));
    load.setTmpLoad(true);
    plan.add(load);
    plan.connect(store, load);
    for (Operator branch : branches) {
      plan.disconnect(split, branch);
      plan.connect(load, branch);
    }
  }
}
