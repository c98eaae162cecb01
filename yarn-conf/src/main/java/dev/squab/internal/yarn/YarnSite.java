package dev.squab.internal.yarn;

import com.google.common.base.Suppliers;
import dev.squab.cluster.ClusterException;
import dev.squab.internal.session.Session;
import dev.squab.internal.session.Site;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.tez.dag.api.TezConfiguration;
import org.apache.tez.dag.api.TezException;
import org.jspecify.annotations.Nullable;

/** A YARN cluster, as a place for a master and its tasks. It is first contacted when needed. */
public final class YarnSite implements Site {
  private final Supplier<YarnSettings> settings;
  private final Consumer<String> onApplicationId;
  private @Nullable ResourceManager manager;
  private @Nullable ClusterFolder folder;
  private boolean closed;

  public YarnSite(Configuration given, Consumer<String> onApplicationId) {
    Configuration snapshot = new Configuration(given);
    settings = Suppliers.memoize(() -> new YarnSettings(snapshot));
    this.onApplicationId = onApplicationId;
  }

  @Override
  public Session start() throws IOException, TezException, InterruptedException {
    Content runtime = RuntimeArchive.of(YarnSite.class.getClassLoader());
    ClusterFolder home = folder();
    FileCache cache = new FileCache(home);
    TezConfiguration configuration = settings.get().copy();
    configuration.set(
        TezConfiguration.TEZ_LIB_URIS,
        cache.put(runtime, "runtime.zip").getPath().toUri().toString());
    configuration.set(TezConfiguration.TEZ_AM_STAGING_DIR, home.staging().toString());
    YarnSession session =
        new YarnSession(
            settings.get().applicationName(),
            configuration,
            new Application(manager().client(), onApplicationId),
            new Shipment(cache, configuration));
    home.sweepAbandoned();
    session.start();
    return session;
  }

  @Override
  public void abortStart(Thread starter) {
    starter.interrupt();
  }

  @Override
  public int slots() {
    return manager().slots();
  }

  @Override
  public long taskHeapBytes() {
    return settings.get().taskHeapBytes();
  }

  @Override
  public Path sharedFolder() {
    return folder().shared();
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (folder != null) {
      folder.close();
    }
    if (manager != null) {
      manager.close();
    }
  }

  private synchronized ResourceManager manager() {
    if (closed) {
      throw new ClusterException("The cluster is closed", null);
    }
    if (manager == null) {
      if (!UserGroupInformation.isInitialized()) {
        UserGroupInformation.setConfiguration(settings.get().copy());
      }
      try {
        manager = ResourceManager.connect(settings.get());
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new ClusterException("Interrupted while calling the ResourceManager", e);
      }
    }
    return manager;
  }

  private synchronized ClusterFolder folder() {
    // A cluster that cannot run the job is the quicker and clearer failure, so it is found first.
    manager();
    if (folder == null) {
      folder = ClusterFolder.open(settings.get().copy());
    }
    return folder;
  }
}
