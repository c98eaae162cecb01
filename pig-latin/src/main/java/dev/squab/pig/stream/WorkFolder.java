package dev.squab.pig.stream;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/**
 * The folder in which a command runs. Tasks that share a process share its working folder too, so a
 * command with files of its own gets a private one, with links to all that is in the shared one.
 */
final class WorkFolder {
  private WorkFolder() {}

  static Path prepare(Command command, Path scratch, Configuration configuration)
      throws IOException {
    Path shared = Path.of("").toAbsolutePath();
    if (command.files().isEmpty() && command.writtenFiles().isEmpty()) {
      return shared;
    }
    Path folder = Files.createDirectory(scratch.resolve("work"));
    // YARN has placed the files in a container's folder.
    if (System.getenv("CONTAINER_ID") == null) {
      for (Map.Entry<String, URI> file : command.files().entrySet()) {
        fetch(file.getValue(), folder.resolve(file.getKey()), configuration);
      }
    }
    try (Stream<Path> entries = Files.list(shared)) {
      for (Path entry : entries.toList()) {
        String name = entry.getFileName().toString();
        if (!command.writtenFiles().contains(name) && !Files.exists(folder.resolve(name))) {
          Files.createSymbolicLink(folder.resolve(name), entry);
        }
      }
    }
    return folder;
  }

  /** A copy, since it has to be executable whatever the original is. */
  private static void fetch(URI place, Path target, Configuration configuration)
      throws IOException {
    org.apache.hadoop.fs.Path source = new org.apache.hadoop.fs.Path(place);
    try (InputStream content = source.getFileSystem(configuration).open(source)) {
      Files.createDirectories(target.getParent());
      Files.copy(content, target);
    }
    if (!target.toFile().setExecutable(true)) {
      throw new IOException("cannot make " + target + " executable");
    }
  }
}
