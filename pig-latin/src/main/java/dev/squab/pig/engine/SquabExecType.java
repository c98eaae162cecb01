package dev.squab.pig.engine;

import java.util.Properties;
import org.apache.pig.ExecType;
import org.apache.pig.backend.executionengine.ExecutionEngine;
import org.apache.pig.impl.PigContext;
import org.jspecify.annotations.Nullable;

/**
 * Squab as an exec type of Pig's: {@code new PigServer("squab_local")} runs in this process, and
 * {@code new PigServer("squab")} on YARN. All contexts made with one instance share one session, as
 * the parallel queries of an embedded script do.
 */
public abstract sealed class SquabExecType implements ExecType {
  private static final long serialVersionUID = 1L;

  private final String name;
  private transient @Nullable Session session;

  private SquabExecType(String name) {
    this.name = name;
  }

  /** The exec type {@code squab_local}. */
  public static final class InProcess extends SquabExecType {
    private static final long serialVersionUID = 1L;

    public InProcess() {
      super("SQUAB_LOCAL");
    }
  }

  /** The exec type {@code squab}. */
  public static final class Yarn extends SquabExecType {
    private static final long serialVersionUID = 1L;

    public Yarn() {
      super("SQUAB");
    }
  }

  /** Where this exec type's jobs run, and who is told about them. */
  public synchronized Session session() {
    if (session == null) {
      session = new Session(isLocal());
    }
    return session;
  }

  @Override
  public boolean accepts(Properties properties) {
    return name.equalsIgnoreCase(properties.getProperty("exectype"));
  }

  @Override
  public ExecutionEngine getExecutionEngine(PigContext context) {
    return new SquabEngine(context, session());
  }

  @Override
  public Class<? extends ExecutionEngine> getExecutionEngineClass() {
    return SquabEngine.class;
  }

  @Override
  public boolean isLocal() {
    return this instanceof InProcess;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String toString() {
    return name;
  }
}
