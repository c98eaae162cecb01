package dev.squab.pig.bridge;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.pig.Accumulator;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.logical.expression.DereferenceExpression;
import org.apache.pig.newplan.logical.expression.LogicalExpression;
import org.apache.pig.newplan.logical.expression.LogicalExpressionPlan;
import org.apache.pig.newplan.logical.expression.ProjectExpression;
import org.apache.pig.newplan.logical.expression.UserFuncExpression;
import org.apache.pig.newplan.logical.relational.LOCogroup;
import org.apache.pig.newplan.logical.relational.LODistinct;
import org.apache.pig.newplan.logical.relational.LOFilter;
import org.apache.pig.newplan.logical.relational.LOForEach;
import org.apache.pig.newplan.logical.relational.LOGenerate;
import org.apache.pig.newplan.logical.relational.LOInnerLoad;
import org.apache.pig.newplan.logical.relational.LOLimit;
import org.apache.pig.newplan.logical.relational.LOSort;
import org.apache.pig.newplan.logical.relational.LOSplit;
import org.apache.pig.newplan.logical.relational.LOSplitOutput;
import org.jspecify.annotations.Nullable;

/**
 * Where in a script a function is called. That decides which of its faces Pig uses, and functions
 * rely on it: many implement only the one that their script needs.
 */
final class CallContext {
  private CallContext() {}

  /** Whether the only argument is a group's bag, in no order that the script has asked for. */
  static boolean takesUnorderedGroup(UserFuncExpression call) throws FrontendException {
    return call.getArguments().size() == 1 && isGroupBag(call.getArguments().get(0), false);
  }

  /** The arguments that Pig would feed to an Accumulator in batches; none if it would call exec. */
  static List<Integer> accumulatedArguments(UserFuncExpression call) throws FrontendException {
    List<Integer> bags = new ArrayList<>();
    List<LogicalExpression> arguments = call.getArguments();
    for (int i = 0; i < arguments.size(); i++) {
      if (isGroupBag(arguments.get(i), true) && allAccumulate(projectionIn(arguments.get(i)))) {
        bags.add(i);
      }
    }
    return bags;
  }

  static List<UserFuncExpression> callsIn(LOGenerate generate) {
    List<UserFuncExpression> calls = new ArrayList<>();
    for (LogicalExpressionPlan plan : generate.getOutputPlans()) {
      for (Iterator<Operator> parts = plan.getOperators(); parts.hasNext(); ) {
        if (parts.next() instanceof UserFuncExpression call) {
          calls.add(call);
        }
      }
    }
    return calls;
  }

  private static boolean isGroupBag(LogicalExpression argument, boolean ordered)
      throws FrontendException {
    ProjectExpression projection = projectionIn(argument);
    if (projection == null
        || argument.getType() != DataType.BAG
        || !(projection.getAttachedRelationalOp() instanceof LOGenerate)) {
      return false;
    }
    Operator step = projection.findReferent();
    while (step instanceof LOForEach
        || step instanceof LOFilter
        || step instanceof LODistinct
        || (ordered && (step instanceof LOSort || step instanceof LOLimit))) {
      step = inputOf(step);
    }
    if (!(step instanceof LOInnerLoad load) || !load.sourceIsBag()) {
      return false;
    }
    Operator source = inputOf(load.getLOForEach());
    while (source instanceof LOSplitOutput || source instanceof LOSplit) {
      source = inputOf(source);
    }
    return source instanceof LOCogroup;
  }

  private static @Nullable ProjectExpression projectionIn(LogicalExpression argument)
      throws FrontendException {
    if (argument instanceof DereferenceExpression fields) {
      return projectionIn(fields.getReferredExpression());
    }
    return argument instanceof ProjectExpression projection ? projection : null;
  }

  /** Whether every function in the same GENERATE is an Accumulator. */
  private static boolean allAccumulate(@Nullable ProjectExpression projection) {
    return projection != null
        && projection.getAttachedRelationalOp() instanceof LOGenerate generate
        && callsIn(generate).stream().allMatch(call -> call.getEvalFunc() instanceof Accumulator);
  }

  private static @Nullable Operator inputOf(Operator operator) {
    List<Operator> inputs = operator.getPlan().getPredecessors(operator);
    return inputs == null || inputs.isEmpty() ? null : inputs.get(0);
  }
}
