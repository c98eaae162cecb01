package dev.squab.format;

import dev.squab.io.Locations;
import java.io.File;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** What inputs and outputs both need to know about Hadoop's paths. */
final class FileNames {
  private FileNames() {}

  /** A child of any name, even one with a colon, which Hadoop would take for a scheme. */
  static Path child(Path folder, String name) {
    return new Path(folder, new Path(null, null, name));
  }

  static boolean isHidden(Path path) {
    String name = path.getName();
    return name.startsWith("_") || name.startsWith(".");
  }

  static Path qualify(Path path, Configuration configuration) throws IOException {
    return path.getFileSystem(configuration).makeQualified(path);
  }

  /** The file behind a path, or null if it is not on this machine's own disks. */
  static @Nullable File local(FileSystem system, Path path) {
    return system instanceof LocalFileSystem disk ? disk.pathToFile(path) : null;
  }

  /** A path as messages show it: without {@code file:}, and without a password. */
  static String display(Path path) {
    return Locations.display(path.toString());
  }
}
