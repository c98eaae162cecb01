package dev.squab.internal.yarn;

import org.apache.tez.dag.app.DAGAppMaster;

/**
 * The master's entry point. Tez's own would start on a Java too old for Squab's classes, and fail
 * later and obscurely; this one is refused at once, in words that reach the client.
 */
public final class MasterMain {
  private MasterMain() {}

  public static void main(String[] arguments) {
    DAGAppMaster.main(arguments);
  }
}
