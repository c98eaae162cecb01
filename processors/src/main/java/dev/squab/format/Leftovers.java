package dev.squab.format;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Removes the hidden folders of runs that were killed. On a local disk a run holds a lock, which
 * the system drops however it ends. Elsewhere death cannot be seen, so a folder stays until another
 * run has published the same output.
 */
final class Leftovers {
  private static final Logger LOG = LoggerFactory.getLogger(Leftovers.class);
  private static final String LOCK = "_lock-";
  private static final String OWN_LOCK = LOCK + ProcessHandle.current().pid();

  private Leftovers() {}

  /** Marks a hidden folder as in use until the result, if any, is closed. */
  static @Nullable Closeable claim(Staging staging) throws IOException {
    File root = FileNames.local(staging.system(), staging.root());
    if (root == null) {
      return null;
    }
    // The file gets its name once locked, or a sweep could take the lock first.
    java.nio.file.Path unnamed = root.toPath().resolve("_claim");
    FileChannel channel = FileChannel.open(unnamed, CREATE_NEW, WRITE);
    try {
      channel.lock();
      Files.move(unnamed, unnamed.resolveSibling(OWN_LOCK));
    } catch (IOException e) {
      LOG.debug("The disk of {} has no locks", root, e);
    }
    return channel;
  }

  /** Removes the folders beside an output whose local runs have ended. */
  static void sweepDead(Staging staging) {
    File parent = FileNames.local(staging.system(), staging.target().getParent());
    File[] folders =
        parent == null ? null : parent.listFiles((in, name) -> name.startsWith(Staging.PREFIX));
    for (File folder : folders == null ? new File[0] : folders) {
      try {
        if (isDead(folder)) {
          sweep(staging, new Path(staging.target().getParent(), folder.getName()));
        }
      } catch (IOException e) {
        LOG.debug("Leaving {}", folder, e);
      }
    }
  }

  /** Removes the folders of other runs that set out to write the output that is now published. */
  static void sweepRivals(Staging staging) {
    if (FileNames.local(staging.system(), staging.target()) != null) {
      return;
    }
    try {
      Path pattern = new Path(staging.target().getParent(), staging.namePrefix() + "*");
      FileStatus[] rivals = staging.system().globStatus(pattern);
      for (FileStatus rival : rivals == null ? new FileStatus[0] : rivals) {
        remove(staging.system(), rival.getPath());
      }
    } catch (IOException e) {
      LOG.debug("Cannot sweep beside {}", staging.target().getName(), e);
    }
  }

  /** Removes a hidden folder, so that its run, if alive, cannot publish the half that is left. */
  static void remove(FileSystem system, Path root) throws IOException {
    Path parts = new Path(root, Staging.PARTS);
    if (system.exists(parts)) {
      Staging.rename(system, parts, new Path(root, "_discarded"));
    }
    if (!system.delete(root, true) && system.exists(root)) {
      throw new IOException("cannot remove " + FileNames.display(root));
    }
  }

  private static boolean isDead(File folder) throws IOException {
    // Closing any channel to a file drops all of this process's locks on it.
    File[] locks = folder.listFiles((in, name) -> name.startsWith(LOCK) && !name.equals(OWN_LOCK));
    if (locks == null || locks.length == 0 || Files.isSymbolicLink(folder.toPath())) {
      return false;
    }
    synchronized (Leftovers.class) {
      try (FileChannel channel = FileChannel.open(locks[0].toPath(), WRITE)) {
        return channel.tryLock() != null;
      }
    }
  }

  /**
   * A run that died between the two renames of an overwrite holds the only copy of the old data.
   */
  private static void sweep(Staging staging, Path dead) throws IOException {
    FileSystem system = staging.system();
    Path replaced = new Path(dead, Staging.REPLACED);
    if (system.exists(replaced) && system.exists(new Path(dead, Staging.OUTPUT))) {
      if (!dead.getName().startsWith(staging.namePrefix())) {
        return;
      }
      if (!system.exists(staging.target())) {
        Staging.rename(system, replaced, staging.target());
      }
    }
    remove(system, dead);
  }
}
