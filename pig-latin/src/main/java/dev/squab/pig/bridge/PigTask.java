package dev.squab.pig.bridge;

import dev.squab.task.SquabException;
import dev.squab.task.TaskContext;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import org.apache.pig.PigConfiguration;
import org.apache.pig.PigConstants;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigMapReduce;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.util.ObjectSerializer;
import org.apache.pig.impl.util.SpillableMemoryManager;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.impl.util.Utils;
import org.jspecify.annotations.Nullable;

/** What Pig's functions expect to find around them in a task. It lasts as long as the attempt. */
public final class PigTask implements Closeable {
  static final String IMPORTS = "udf.import.list";
  static final String USER_CODE = "squab.pig.user.code";
  private static final List<String> SPILL_SETTINGS =
      List.of(
          PigConfiguration.PIG_SPILL_MEMORY_USAGE_THRESHOLD_FRACTION,
          PigConfiguration.PIG_SPILL_COLLECTION_THRESHOLD_FRACTION,
          PigConfiguration.PIG_SPILL_UNUSED_MEMORY_THRESHOLD_SIZE);

  private final ClassLoader outerLoader = Thread.currentThread().getContextClassLoader();
  private final UDFContext outerContext = UDFContext.getUDFContext();
  private final UDFContext udfContext = outerContext.clone();
  private final Configuration configuration;
  private final List<String> imports;
  private final ClassSlot slot;
  private final Reports reports;
  private final IdentityHashMap<Object, Object> kept = new IdentityHashMap<>();
  private final List<Closeable> resources = new ArrayList<>();

  private final Set<String> endedCalls = new HashSet<>();

  private PigTask(TaskContext context) {
    configuration = context.configuration();
    slot = ClassSlot.take(Set.copyOf(configuration.getStringCollection(USER_CODE)));
    configuration.setClassLoader(slot.loader());
    HadoopJobs.identify(configuration, HadoopJobs.attemptOf(context));
    configuration.setInt(PigConstants.TASK_INDEX, context.taskIndex());
    configuration.setInt(MRJobConfig.NUM_MAPS, context.taskCount());
    configuration.setInt(MRJobConfig.NUM_REDUCES, context.taskCount());
    Thread.currentThread().setContextClassLoader(slot.loader());
    reports = new Reports(context);
    try {
      udfContext.addJobConf(configuration);
      udfContext.deserialize();
      imports =
          ((List<?>) ObjectSerializer.deserialize(configuration.get(IMPORTS)))
              .stream().map(String.class::cast).toList();
    } catch (IOException e) {
      release();
      throw new SquabException("cannot restore what functions put in the UDFContext: " + e, e);
    }
    adoptThread();
    setGlobals(context, udfContext.getClientSystemProps());
  }

  /** The task's environment, which the first call sets up on the calling thread. */
  public static PigTask of(TaskContext context) {
    return context.shared(PigTask.class, () -> new PigTask(context));
  }

  /** Lets the calling thread run this task's functions. */
  void adoptThread() {
    Thread.currentThread().setContextClassLoader(slot.loader());
    UDFContext.setUdfContext(udfContext);
    PigContext.setPackageImportList(new ArrayList<>(imports));
    PigMapReduce.sJobConfInternal.set(configuration);
    SlotResolver.install(slot.loader());
  }

  /** The signatures of the calls whose input has ended; see {@link EndOfInput}. */
  Set<String> endedCalls() {
    return endedCalls;
  }

  Reports reports() {
    return reports;
  }

  /** What an owner keeps for the length of the task. */
  <T> T keptBy(Object owner, Class<T> type, Supplier<T> factory) {
    return type.cast(kept.computeIfAbsent(owner, key -> factory.get()));
  }

  /** Closes a resource at the task's end, whether or not it has failed. */
  void closeLater(Closeable resource) {
    resources.add(resource);
  }

  @Override
  public void close() {
    org.apache.hadoop.io.IOUtils.closeStreams(resources.toArray(Closeable[]::new));
    release();
  }

  private void release() {
    reports.flush();
    SlotResolver.remove();
    PigMapReduce.sJobConfInternal.remove();
    UDFContext.setUdfContext(outerContext);
    Thread.currentThread().setContextClassLoader(outerLoader);
    slot.close();
  }

  /** Sets what Pig keeps once for the JVM, and is alike for all of a job's tasks. */
  private static void setGlobals(TaskContext context, @Nullable Properties client) {
    PigMapReduce.sJobContext =
        new JobContextImpl(context.configuration(), HadoopJobs.idOf(context));
    PigMapReduce.sJobConf = context.configuration();
    Utils.setDefaultTimeZone(context.configuration());
    // The manager is slow to start, so it is left to the first bag unless it has to be told more.
    if (SPILL_SETTINGS.stream().anyMatch(key -> context.configuration().get(key) != null)) {
      SpillableMemoryManager.getInstance().configure(context.configuration());
    }
    Factories.choose(client == null ? new Properties() : client);
  }
}
