package dev.squab.internal.session;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.squab.cluster.ClusterException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A private local folder. Its process holds a lock on a file inside, which the system drops however
 * the process ends, so that a later one can tell that the folder is abandoned.
 */
public final class ScratchFolder implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(ScratchFolder.class);
  private static final String SETTING = "squab.scratch.dir";
  private static final String PREFIX = "squab-scratch-";
  private static final String OWN_PREFIX = PREFIX + ProcessHandle.current().pid() + "-";
  private static final String LOCK = "lock";

  private final Path path;
  private final FileChannel lock;

  /** Creates a folder where the configuration says. */
  public ScratchFolder(Configuration configuration) {
    Path parent = Path.of(configuration.get(SETTING, System.getProperty("java.io.tmpdir")));
    try {
      if (!Files.isDirectory(parent)) {
        Files.createDirectories(parent);
      }
      path = Files.createTempDirectory(parent.toAbsolutePath(), OWN_PREFIX);
      // The file gets its name once locked, or a sweep could take the lock first.
      Path unnamed = path.resolve("." + LOCK);
      lock = FileChannel.open(unnamed, CREATE_NEW, WRITE);
      lock.lock();
      Files.move(unnamed, path.resolve(LOCK));
    } catch (IOException e) {
      throw new ClusterException(
          "Cannot make a scratch folder in " + parent + " (" + e + "). Set " + SETTING + ".", e);
    }
  }

  public Path path() {
    return path;
  }

  /** Removes the folders beside this one that killed processes of the same user left. */
  public void sweepAbandoned() {
    try (DirectoryStream<Path> siblings = Files.newDirectoryStream(path.resolve(".."))) {
      for (Path sibling : siblings) {
        String name = sibling.getFileName().toString();
        // Closing any channel to a file drops all of this process's locks on it.
        if (name.startsWith(PREFIX) && !name.startsWith(OWN_PREFIX)) {
          removeIfAbandoned(sibling);
        }
      }
    } catch (IOException | DirectoryIteratorException e) {
      LOG.debug("Cannot look for abandoned scratch folders", e);
    }
  }

  @Override
  public void close() {
    try (lock) {
      removeLockLast(path);
    } catch (IOException e) {
      LOG.warn("Cannot remove {}", path, e);
    }
  }

  /** Removes a file or a whole folder, following no link. What is already gone is no error. */
  public static void remove(Path path) throws IOException {
    if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
      removeChildren(path, "");
    }
    Files.deleteIfExists(path);
  }

  private void removeIfAbandoned(Path folder) {
    try {
      if (Files.isDirectory(folder, NOFOLLOW_LINKS)
          && Files.getOwner(folder, NOFOLLOW_LINKS).equals(Files.getOwner(path))) {
        try (FileChannel channel = FileChannel.open(folder.resolve(LOCK), WRITE)) {
          if (channel.tryLock() != null) {
            removeLockLast(folder);
          }
        }
      }
    } catch (IOException | OverlappingFileLockException e) {
      LOG.debug("Leaving {}", folder, e);
    }
  }

  private static void removeLockLast(Path folder) throws IOException {
    removeChildren(folder, LOCK);
    remove(folder);
  }

  private static void removeChildren(Path folder, String except) throws IOException {
    try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
      for (Path child : children) {
        if (!child.getFileName().toString().equals(except)) {
          remove(child);
        }
      }
    } catch (NoSuchFileException e) {
      LOG.debug("{} is already gone", folder, e);
    }
  }
}
