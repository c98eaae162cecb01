package dev.squab.format;

import dev.squab.task.SquabException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;

/**
 * The files that a location names, on any Hadoop file system.
 *
 * @param location files, folders or globs, with commas between them. Folders are read to any depth,
 *     leaving out names that start with a dot or an underscore.
 */
public record FileInput(String location) implements Serializable {
  /** Each file that is not empty, in the order of the location and then of the names. */
  public List<FileSplit> list(Configuration configuration) throws IOException {
    List<FileSplit> files = new ArrayList<>();
    for (Path pattern : patterns()) {
      FileSystem system = pattern.getFileSystem(configuration);
      for (FileStatus match : matches(system, pattern)) {
        collect(system, match, files);
      }
    }
    return files;
  }

  /** The places that the location names. */
  public List<URI> places() {
    return patterns().stream().map(Path::toUri).toList();
  }

  /** Cuts the location at its commas, save those of a glob's {@code {a,b}}. */
  private List<Path> patterns() {
    List<Path> patterns = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int i = 0; i <= location.length(); i++) {
      char next = i < location.length() ? location.charAt(i) : ',';
      if (next == '{') {
        depth++;
      } else if (next == '}') {
        depth--;
      } else if (next == ',' && (depth <= 0 || i == location.length())) {
        if (i == start) {
          throw new SquabException("the input " + SquabException.quote(location) + " lacks a path");
        }
        patterns.add(new Path(location.substring(start, i)));
        start = i + 1;
      }
    }
    return patterns;
  }

  private static List<FileStatus> matches(FileSystem system, Path pattern) throws IOException {
    String shown = FileNames.display(system.makeQualified(pattern));
    FileStatus[] found = system.globStatus(pattern);
    if (found == null) {
      throw new SquabException(
          "Input path does not exist: " + shown, new FileNotFoundException(shown));
    }
    List<FileStatus> matches = new ArrayList<>();
    for (FileStatus status : found) {
      Path path = status.getPath();
      boolean wanted = !FileNames.isHidden(path) || path.getName().equals(pattern.getName());
      if (wanted && !Staging.holds(path)) {
        matches.add(status);
      }
    }
    if (matches.isEmpty()) {
      throw new SquabException(
          "the input " + shown + " matches no file", new FileNotFoundException(shown));
    }
    return matches;
  }

  private static void collect(FileSystem system, FileStatus status, List<FileSplit> files)
      throws IOException {
    if (status.isDirectory()) {
      for (FileStatus child : children(system, status.getPath())) {
        if (!FileNames.isHidden(child.getPath())) {
          collect(system, child, files);
        }
      }
    } else if (status.getLen() > 0) {
      files.add(FileSplit.of(status, blocks(system, status)));
    }
  }

  private static List<FileStatus> children(FileSystem system, Path folder) throws IOException {
    List<FileStatus> children = new ArrayList<>();
    if (system instanceof LocalFileSystem) {
      children.addAll(Arrays.asList(system.listStatus(folder)));
    } else {
      // One request brings the blocks of a thousand files.
      for (RemoteIterator<LocatedFileStatus> all = system.listLocatedStatus(folder);
          all.hasNext(); ) {
        children.add(all.next());
      }
    }
    children.sort(null);
    return children;
  }

  private static List<FileSplit.Block> blocks(FileSystem system, FileStatus file)
      throws IOException {
    if (system instanceof LocalFileSystem) {
      return List.of();
    }
    List<FileSplit.Block> blocks = new ArrayList<>();
    for (BlockLocation block :
        file instanceof LocatedFileStatus located
            ? located.getBlockLocations()
            : system.getFileBlockLocations(file, 0, file.getLen())) {
      long start = block.getOffset();
      blocks.add(new FileSplit.Block(start, start + block.getLength(), List.of(block.getHosts())));
    }
    return blocks;
  }
}
