package dev.squab.pig.cli;

import java.lang.reflect.Field;
import org.apache.pig.newplan.logical.relational.LogicalPlan;

/**
 * A logical plan whose signature is given. Pig's own comes from printing every path through the
 * plan, which takes twice as long for each branch that rejoins.
 */
final class SignedPlan extends LogicalPlan {
  private final String signature;

  private SignedPlan(LogicalPlan plan, String signature) {
    super(plan);
    this.signature = signature;
  }

  /** Replaces the plan of a {@code PigServer.Graph}, which offers no way to do so. */
  static void putInto(Object graph, String signature) {
    try {
      Field field = graph.getClass().getDeclaredField("lp");
      field.setAccessible(true);
      LogicalPlan signed = new SignedPlan((LogicalPlan) field.get(graph), signature);
      signed.getOperators().forEachRemaining(operator -> operator.setPlan(signed));
      field.set(graph, signed);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Squab needs Pig 0.18", e);
    }
  }

  @Override
  public String getSignature() {
    return signature;
  }
}
