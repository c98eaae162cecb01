package dev.squab.internal.yarn;

import static java.util.concurrent.TimeUnit.MINUTES;

import dev.squab.cluster.ClusterException;
import dev.squab.internal.session.Daemons;
import java.io.IOException;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.security.UserGroupInformation;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The user's private folder on the cluster's file system, with the file cache and a folder for each
 * client. A client keeps touching its own, so that one left by a killed client can be told by age.
 */
final class ClusterFolder implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(ClusterFolder.class);
  private static final String SETTING = "squab.yarn.dir";
  private static final Duration ABANDONED_AFTER = Duration.ofHours(1);
  private static final FsPermission PRIVATE = FsPermission.createImmutable((short) 0700);

  private final FileSystem files;
  private final Path root;
  private final Path own;
  private final ScheduledExecutorService toucher;

  private ClusterFolder(FileSystem files, Path root) throws IOException {
    this.files = files;
    this.root = root;
    own = new Path(root, "clients/" + UUID.randomUUID());
    files.mkdirs(root, PRIVATE);
    requirePrivate(files.getFileStatus(root));
    files.mkdirs(own, PRIVATE);
    files.mkdirs(shared(), PRIVATE);
    toucher = Executors.newSingleThreadScheduledExecutor(new Daemons("squab-yarn-folder"));
    var unused = toucher.scheduleWithFixedDelay(() -> touch(own), 1, 1, MINUTES);
  }

  static ClusterFolder open(Configuration configuration) {
    // Hadoop would close it on Ctrl-C, while this still has to clean up.
    configuration.setBoolean("fs.automatic.close", false);
    Path chosen = new Path(configuration.get(SETTING, ".squab"));
    try {
      FileSystem files = FileSystem.newInstance(chosen.toUri(), configuration);
      try {
        return new ClusterFolder(
            files, chosen.makeQualified(files.getUri(), files.getHomeDirectory()));
      } catch (IOException | RuntimeException e) {
        files.close();
        throw e;
      }
    } catch (IOException e) {
      throw new ClusterException(
          "Cannot make the folder %s on %s (%s). Set %s to a place that you can write."
              .formatted(
                  chosen,
                  FileSystem.getDefaultUri(configuration),
                  e.toString().lines().findFirst().orElse(""),
                  SETTING),
          e);
    }
  }

  FileSystem files() {
    return files;
  }

  Path cache() {
    return new Path(root, "cache");
  }

  Path staging() {
    return new Path(own, "staging");
  }

  Path shared() {
    return new Path(own, "shared");
  }

  /** Marks a folder as still in use. */
  void touch(Path folder) {
    try {
      files.setTimes(folder, System.currentTimeMillis(), -1);
    } catch (IOException e) {
      LOG.warn("Cannot mark {} as in use", folder, e);
    }
  }

  void sweepAbandoned() {
    removeUntouched(own.getParent(), ABANDONED_AFTER);
  }

  /** Removes the children of {@code parent} that nobody has touched for {@code age}. */
  void removeUntouched(Path parent, Duration age) {
    try {
      for (FileStatus child : files.listStatus(parent)) {
        if (System.currentTimeMillis() - child.getModificationTime() > age.toMillis()
            && !child.getPath().equals(own)) {
          files.delete(child.getPath(), true);
        }
      }
    } catch (IOException e) {
      LOG.warn("Cannot tidy {}", parent, e);
    }
  }

  @Override
  public void close() {
    toucher.shutdownNow();
    try (files) {
      files.delete(own, true);
    } catch (IOException e) {
      LOG.warn("Cannot remove {}", own, e);
    }
  }

  /** Whoever can write here can have their code run as this user. */
  private void requirePrivate(FileStatus status) throws IOException {
    String user = UserGroupInformation.getCurrentUser().getShortUserName();
    FsPermission permission = status.getPermission();
    if (!status.getOwner().equals(user)
        || permission.getGroupAction().implies(FsAction.WRITE)
        || permission.getOtherAction().implies(FsAction.WRITE)) {
      throw new ClusterException(
          "%s holds code that jobs run, so only %s may be able to write it, but it is %s and belongs to %s. Remove it, or set %s to another folder."
              .formatted(root, user, permission, status.getOwner(), SETTING),
          null);
    }
  }
}
