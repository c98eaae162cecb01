package dev.squab.format;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.squab.task.SquabException;
import java.io.IOException;
import java.nio.file.Files;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;

/** The layout of the hidden folder in which one run makes one output. */
record Staging(FileSystem system, Path target, String runId) {
  static final String PREFIX = ".squab-staging-";
  static final String OUTPUT = "_output";
  static final String REPLACED = "_replaced";
  static final String PARTS = "_parts";
  private static final int LONGEST_NAME = 30;

  /** Whether a path lies in any output's hidden folder. */
  static boolean holds(Path path) {
    return path.toUri().getPath().contains("/" + PREFIX);
  }

  /** Renames, or throws: Hadoop reports most failures by returning false. */
  static void rename(FileSystem system, Path from, Path to) throws IOException {
    if (system instanceof LocalFileSystem disk) {
      // Where a rename fails, Hadoop goes on to copy, which can stop half way.
      Files.move(disk.pathToFile(from).toPath(), disk.pathToFile(to).toPath(), ATOMIC_MOVE);
    } else if (!system.rename(from, to)) {
      throw new IOException(
          "cannot rename " + FileNames.display(from) + " to " + FileNames.display(to));
    }
  }

  /** How the folder of every run that writes this target begins. */
  String namePrefix() {
    String name = target.getName();
    String plain = name.substring(0, Math.min(name.length(), LONGEST_NAME)).replaceAll("\\W", "_");
    return PREFIX + plain + "-" + Integer.toHexString(name.hashCode()) + "-";
  }

  Path root() {
    return new Path(target.getParent(), namePrefix() + runId);
  }

  /** Holds a folder for each running attempt. */
  Path attempts() {
    return new Path(root(), "_attempts");
  }

  /** Holds the folders of the attempts that committed. Only the client makes it. */
  Path parts() {
    return new Path(root(), PARTS);
  }

  Path output() {
    return new Path(root(), OUTPUT);
  }

  /** Where overwritten data waits until the job is complete. */
  Path replaced() {
    return new Path(root(), REPLACED);
  }

  void checkTarget(boolean overwrite) throws IOException {
    if (!overwrite && system.exists(target)) {
      throw new SquabException("the output " + FileNames.display(target) + " already exists");
    }
  }

  /** Fails if the folder has been taken away, and committed parts with it. */
  void checkAlive() throws IOException {
    if (!system.exists(parts())) {
      throw new SquabException(
          "the unfinished output " + FileNames.display(root()) + " was removed during the job");
    }
  }

  void makeFolder(Path folder) throws IOException {
    if (!system.mkdirs(folder)) {
      throw new IOException("cannot make the folder " + FileNames.display(folder));
    }
  }
}
