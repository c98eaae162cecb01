package dev.squab.pig.bridge;

import dev.squab.task.Tally;
import dev.squab.task.TaskContext;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.counters.GenericCounter;
import org.apache.pig.EvalFunc;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigHadoopLogger;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PigLogger;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PigProgressable;
import org.apache.pig.tools.pigstats.PigStatusReporter;
import org.apache.pig.tools.pigstats.PigWarnCounter;
import org.jspecify.annotations.Nullable;

/** Takes the counters and warnings that one task's functions give to Pig's global reporters. */
final class Reports {
  /** Inherited, because functions count from threads of their own too. */
  private static final InheritableThreadLocal<Reports> CURRENT = new InheritableThreadLocal<>();

  private final Map<List<String>, Counter> counters = new ConcurrentHashMap<>();
  private final Map<List<String>, Tally> tallies = new HashMap<>();

  /** Who gets the blame for a warning that names no function: the one that is running. */
  private TaskContext site;

  private String subject = "function";

  /** Receives this thread's reports from now on. */
  Reports(TaskContext context) {
    this.site = context;
    CURRENT.set(this);
    Switchboard switchboard = new Switchboard();
    PigStatusReporter.getInstance().setContext(switchboard);
    PigHadoopLogger.getInstance().setReporter(switchboard);
    PigHadoopLogger.getInstance().setAggregate(true);
    // Only the user's code looks here, and the class is slow to load.
    if (!context.configuration().get(PigTask.USER_CODE, "").isEmpty()) {
      PhysicalOperator.setPigLogger(switchboard);
      PhysicalOperator.setReporter(switchboard);
    }
  }

  /** Connects a function to the task's reports. */
  static void connect(EvalFunc<?> function) {
    Switchboard switchboard = new Switchboard();
    function.setReporter(switchboard);
    function.setPigLogger(switchboard);
  }

  /** Says whose code runs next. */
  void enter(TaskContext context, String name) {
    site = context;
    subject = name;
  }

  /** Hands the counters to the engine, at the task's end. */
  void flush() {
    CURRENT.remove();
    counters.forEach((name, counter) -> site.count(name.get(0), name.get(1), counter.getValue()));
  }

  private synchronized void warn(@Nullable Enum<?> kind, @Nullable String message) {
    String problem =
        kind == null ? "warning" : kind.name().replace('_', ' ').toLowerCase(Locale.ROOT);
    tallies
        .computeIfAbsent(
            List.of(site.origin().toString(), subject, problem),
            key -> site.tally(subject, problem))
        .add(() -> message == null ? problem : message);
  }

  /** What Pig's singletons hold: it finds the calling thread's task. */
  private static final class Switchboard
      extends org.apache.pig.backend.hadoop.executionengine.TaskContext<Void>
      implements PigWarnCounter, PigLogger, PigProgressable {
    @Override
    public @Nullable Void get() {
      return null;
    }

    @Override
    public Counter getCounter(Enum<?> name) {
      return getCounter(name.getDeclaringClass().getName(), name.name());
    }

    @Override
    public Counter getCounter(String group, String name) {
      Reports reports = CURRENT.get();
      return reports == null
          ? new GenericCounter(name, name)
          : reports.counters.computeIfAbsent(
              List.of(group, name), key -> new GenericCounter(name, name));
    }

    @Override
    public boolean incrCounter(Enum<?> name, long amount) {
      getCounter(name).increment(amount);
      return true;
    }

    @Override
    public boolean incrCounter(String group, String name, long amount) {
      getCounter(group, name).increment(amount);
      return true;
    }

    @Override
    public void warn(Object source, @Nullable String message, @Nullable Enum<?> kind) {
      Reports reports = CURRENT.get();
      if (reports != null) {
        reports.warn(kind, message);
      }
    }

    @Override
    public boolean incrWarnCounter(Enum<?> kind, Object amount) {
      warn(this, null, kind);
      return true;
    }

    /** Pig reports each warning a second time, under the function's class. */
    @Override
    public boolean incrWarnCounter(String group, String name, Object amount) {
      return true;
    }

    @Override
    public void progress(String message) {}
  }
}
