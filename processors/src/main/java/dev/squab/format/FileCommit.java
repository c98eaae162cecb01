package dev.squab.format;

import dev.squab.io.Commit;
import dev.squab.task.SquabException;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Gathers the committed attempts' files and renames them into place, keeping the way back. */
final class FileCommit implements Commit {
  private static final String MARK_SUCCESS = "mapreduce.fileoutputcommitter.marksuccessfuljobs";
  private static final String SUCCESS = "_SUCCESS";

  private record Rename(Path from, Path to) {}

  private final Staging staging;
  private final FileSystem system;
  private final boolean overwrite;
  private final FileOutput.Finisher finisher;
  private final boolean markSuccess;
  private final List<Path> madeParents = new ArrayList<>();
  private final Deque<Rename> published = new ArrayDeque<>();
  private final @Nullable Closeable claim;

  FileCommit(
      Staging staging, boolean overwrite, FileOutput.Finisher finisher, Configuration configuration)
      throws IOException {
    this.staging = staging;
    this.system = staging.system();
    this.overwrite = overwrite;
    this.finisher = finisher;
    this.markSuccess = configuration.getBoolean(MARK_SUCCESS, true);
    String shown = FileNames.display(staging.target());
    if (system.exists(staging.root())) {
      throw new SquabException("the output " + shown + " is stored to twice");
    }
    for (Path parent = staging.target().getParent();
        parent != null && !system.exists(parent);
        parent = parent.getParent()) {
      madeParents.add(parent);
    }
    try {
      staging.makeFolder(staging.parts());
    } catch (IOException e) {
      throw new SquabException("the output " + shown + " cannot be written: " + e.getMessage(), e);
    }
    this.claim = Leftovers.claim(staging);
  }

  @Override
  public void seal() throws IOException {
    staging.makeFolder(staging.output());
    Set<String> gathered = new HashSet<>();
    for (Path attempt : latestFirst(system.listStatus(staging.parts()))) {
      if (gathered.add(attempt.getName().substring(0, attempt.getName().indexOf('-')))) {
        merge(attempt, staging.output(), new ArrayDeque<>());
      }
    }
    finisher.finish(staging.output());
    if (markSuccess) {
      system.create(new Path(staging.output(), SUCCESS), true).close();
    }
    staging.checkAlive();
  }

  @Override
  public void publish() throws IOException {
    staging.checkAlive();
    if (!system.exists(staging.target())) {
      move(staging.output(), staging.target(), published);
    } else if (holdsOutputOfThisRun(staging.target())) {
      if (overwrite) {
        throw new SquabException(
            "the output %s cannot be overwritten, as another of the job's outputs lies inside it"
                .formatted(FileNames.display(staging.target())));
      }
      merge(staging.output(), staging.target(), published);
    } else {
      staging.checkTarget(overwrite);
      move(staging.target(), staging.replaced(), published);
      move(staging.output(), staging.target(), published);
    }
  }

  @Override
  public void complete() throws IOException {
    try (claim) {
      Leftovers.remove(system, staging.root());
      Leftovers.sweepRivals(staging);
    }
  }

  @Override
  public void abort() throws IOException {
    try (claim) {
      while (!published.isEmpty()) {
        Staging.rename(system, published.element().to, published.element().from);
        published.pop();
      }
      Leftovers.remove(system, staging.root());
      for (Path parent : madeParents) {
        if (system.exists(parent) && system.listStatus(parent).length == 0) {
          system.delete(parent, false);
        }
      }
    }
  }

  /** Orders folders that are named PART-ATTEMPT-NONCE by falling attempt. */
  private static List<Path> latestFirst(FileStatus[] attempts) {
    List<Path> paths = new ArrayList<>();
    for (FileStatus attempt : attempts) {
      paths.add(attempt.getPath());
    }
    paths.sort((left, right) -> Integer.compare(attemptOf(right), attemptOf(left)));
    return paths;
  }

  private static int attemptOf(Path folder) {
    return Integer.parseInt(folder.getName().split("-", -1)[1]);
  }

  /** Whether a folder is there for the sake of another of this job's outputs, which lies inside. */
  private boolean holdsOutputOfThisRun(Path folder) throws IOException {
    for (FileStatus child : system.listStatus(folder)) {
      Path path = child.getPath();
      if (path.getName().startsWith(Staging.PREFIX)
          ? path.getName().endsWith(staging.runId())
          : child.isDirectory() && holdsOutputOfThisRun(path)) {
        return true;
      }
    }
    return false;
  }

  private void merge(Path from, Path into, Deque<Rename> log) throws IOException {
    for (FileStatus child : system.listStatus(from)) {
      Path destination = FileNames.child(into, child.getPath().getName());
      if (!system.exists(destination)) {
        move(child.getPath(), destination, log);
      } else if (child.isDirectory()) {
        merge(child.getPath(), destination, log);
      } else {
        throw new SquabException(
            "the output %s would have two files named %s"
                .formatted(FileNames.display(staging.target()), destination.getName()));
      }
    }
  }

  private void move(Path from, Path to, Deque<Rename> log) throws IOException {
    Staging.rename(system, from, to);
    log.push(new Rename(from, to));
  }
}
