package dev.squab.pig.cli;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.logical.relational.LOLoad;
import org.apache.pig.newplan.logical.relational.LOStore;
import org.apache.pig.newplan.logical.relational.LogicalPlan;
import org.jspecify.annotations.Nullable;

/**
 * Builds the plan of a script's statements so far, in place of {@code PigServer.Graph}, which has
 * two faults and no way to mend them but reflection. It knows only how many stores have run, and
 * may take a new one for one of them. And it signs a plan by printing every path through it, which
 * takes twice as long for each branch that rejoins.
 */
final class StatementBatch {
  private final Object graph;
  private final BitSet executed = new BitSet();
  private final BitSet pending = new BitSet();
  private boolean changed;

  StatementBatch(Object graph) {
    this.graph = graph;
  }

  void noteStatement() {
    changed = true;
  }

  /** Whether statements have come since the last run. */
  boolean changed() {
    return changed;
  }

  void noteExecuted() {
    executed.or(pending);
    changed = false;
  }

  /** Leaves the graph with a plan of the stores that have not run. */
  void build(String signature) throws IOException {
    try {
      Field plan = field("lp");
      Field skipped = field("processedStores");
      method("parseQuery").invoke(graph);
      LogicalPlan whole = (LogicalPlan) plan.get(graph);
      List<Operator> stores = stores(whole);
      for (int index : executed.stream().toArray()) {
        remove(stores.get(index), whole);
      }
      int count = skipped.getInt(graph);
      skipped.setInt(graph, 0);
      method("buildPlan", String.class).invoke(graph, (Object) null);
      skipped.setInt(graph, count);

      LogicalPlan built = signed((LogicalPlan) plan.get(graph), signature);
      plan.set(graph, built);
      pending.clear();
      stores(built).forEach(store -> pending.set(stores.indexOf(store)));
    } catch (InvocationTargetException e) {
      Throwable cause = Objects.requireNonNull(e.getCause());
      Throwables.throwIfInstanceOf(cause, IOException.class);
      Throwables.throwIfUnchecked(cause);
      throw new IOException(e);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Squab needs Pig 0.18", e);
    }
  }

  /** In the order in which they were added, which for a parsed plan is that of the script. */
  private static List<Operator> stores(LogicalPlan plan) {
    List<Operator> stores = new ArrayList<>();
    plan.getOperators().forEachRemaining(stores::add);
    stores.removeIf(operator -> !(operator instanceof LOStore));
    return stores;
  }

  /** Removes a store, and the native job that follows it, if any. The loads after them stay. */
  private static void remove(Operator operator, LogicalPlan plan) throws FrontendException {
    for (Operator next : copy(plan.getSuccessors(operator))) {
      plan.disconnect(operator, next);
      if (!(next instanceof LOLoad)) {
        remove(next, plan);
      }
    }
    for (Operator previous : copy(plan.getPredecessors(operator))) {
      plan.disconnect(previous, operator);
    }
    plan.remove(operator);
  }

  private static List<Operator> copy(@Nullable List<Operator> operators) {
    return operators == null ? List.of() : List.copyOf(operators);
  }

  private static LogicalPlan signed(LogicalPlan plan, String signature) {
    LogicalPlan signed =
        new LogicalPlan(plan) {
          @Override
          public String getSignature() {
            return signature;
          }
        };
    signed.getOperators().forEachRemaining(operator -> operator.setPlan(signed));
    return signed;
  }

  private Field field(String name) throws NoSuchFieldException {
    Field field = graph.getClass().getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }

  private Method method(String name, Class<?>... parameters) throws NoSuchMethodException {
    Method method = graph.getClass().getDeclaredMethod(name, parameters);
    method.setAccessible(true);
    return method;
  }
}
