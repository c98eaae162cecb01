package dev.squab.internal.inprocess;

import dev.squab.cluster.ClusterException;
import dev.squab.cluster.PlainLocalFileSystem;
import dev.squab.internal.session.Defaults;
import dev.squab.internal.session.ScratchFolder;
import dev.squab.internal.session.Session;
import dev.squab.internal.session.Site;
import java.io.IOException;
import java.nio.file.Files;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.tez.dag.api.TezConfiguration;
import org.jspecify.annotations.Nullable;

/** This JVM, as a place for a master and its tasks. */
public final class InProcessSite implements Site {
  private static final String SLOTS = TezConfiguration.TEZ_AM_INLINE_TASK_EXECUTION_MAX_TASKS;

  private final Configuration configuration;
  private final int slots;
  private @Nullable ScratchFolder scratch;

  public InProcessSite(Configuration given) {
    configuration = new Configuration(given);
    Defaults.IN_PROCESS.applyTo(configuration);
    PlainLocalFileSystem.install(configuration);
    slots = Defaults.positive(configuration, SLOTS);
  }

  @Override
  public Session start() throws IOException, InterruptedException {
    ScratchFolder folder = scratch();
    folder.sweepAbandoned();
    return new InProcessSession(configuration, folder.path(), taskHeapBytes());
  }

  @Override
  public void abortStart(Thread starter) {
    // A start takes a moment only, and Tez prints a stack trace if it is interrupted.
  }

  @Override
  public int slots() {
    return slots;
  }

  @Override
  public long taskHeapBytes() {
    return Runtime.getRuntime().maxMemory() / slots;
  }

  @Override
  public Path sharedFolder() {
    try {
      return new Path(
          "file", null, Files.createDirectories(scratch().path().resolve("shared")).toString());
    } catch (IOException e) {
      throw new ClusterException("Cannot make a scratch folder: " + e, e);
    }
  }

  @Override
  public synchronized void close() {
    if (scratch != null) {
      scratch.close();
    }
  }

  private synchronized ScratchFolder scratch() {
    if (scratch == null) {
      scratch = new ScratchFolder(configuration);
    }
    return scratch;
  }
}
