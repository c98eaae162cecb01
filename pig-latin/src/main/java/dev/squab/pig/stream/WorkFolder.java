package dev.squab.pig.stream;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/**
 * The folder in which a command runs. Tasks that share a process share its working folder too, so a
 * command with files of its own gets a private one, with links to all that is in the shared one.
 */
final class WorkFolder implements Closeable {
  private final Path path;
  private final List<Path> links = new ArrayList<>();

  WorkFolder(Command command, Path scratch, Configuration configuration) throws IOException {
    Path shared = Path.of("").toAbsolutePath();
    if (command.files().isEmpty() && command.writtenFiles().isEmpty()) {
      path = shared;
      return;
    }
    path = Files.createDirectory(scratch.resolve("work"));
    // In a container, YARN has put the files in the shared folder.
    if (System.getenv("CONTAINER_ID") == null) {
      for (Map.Entry<String, URI> file : command.files().entrySet()) {
        fetch(file.getValue(), path.resolve(file.getKey()), configuration);
      }
    }
    try (Stream<Path> entries = Files.list(shared)) {
      for (Path entry : entries.toList()) {
        Path link = path.resolve(entry.getFileName());
        if (!command.writtenFiles().contains(entry.getFileName().toString())
            && !Files.exists(link)) {
          links.add(Files.createSymbolicLink(link, entry));
        }
      }
    }
  }

  Path path() {
    return path;
  }

  @Override
  public void close() throws IOException {
    for (Path link : links) {
      Files.deleteIfExists(link);
    }
  }

  /** A copy, since it has to be executable whatever the original is. */
  private static void fetch(URI place, Path target, Configuration configuration)
      throws IOException {
    org.apache.hadoop.fs.Path source = new org.apache.hadoop.fs.Path(place);
    try (InputStream content = source.getFileSystem(configuration).open(source)) {
      Files.copy(content, target);
    }
    if (!target.toFile().setExecutable(true)) {
      throw new IOException("cannot make " + target + " executable");
    }
  }
}
