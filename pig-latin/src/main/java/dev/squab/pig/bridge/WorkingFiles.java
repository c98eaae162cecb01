package dev.squab.pig.bridge;

import dev.squab.task.SquabException;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;

/**
 * Functions open their cache and ship files as {@code ./name}. A container finds them there; for
 * tasks that run in this process, these are links in its working folder while the job runs.
 */
public final class WorkingFiles implements Closeable {
  private static final String PREFIX = "squab.pig.function.file.";

  private final List<Path> made = new ArrayList<>();

  private WorkingFiles() {}

  /** Links the files that {@link Bridge#finish} noted in the configuration, until closed. */
  public static WorkingFiles link(Configuration configuration) throws IOException {
    WorkingFiles links = new WorkingFiles();
    try {
      for (Map.Entry<String, String> file : configuration.getPropsWithPrefix(PREFIX).entrySet()) {
        links.add(file.getKey(), URI.create(file.getValue()), configuration);
      }
      return links;
    } catch (IOException | RuntimeException e) {
      links.close();
      throw e;
    }
  }

  static void record(Map<String, URI> files, Configuration configuration) {
    files.forEach((name, file) -> configuration.set(PREFIX + name, file.toString()));
  }

  @Override
  public void close() {
    // This removes a link itself, not what it leads to.
    made.forEach(path -> FileUtil.fullyDelete(path.toFile()));
    made.clear();
  }

  private void add(String name, URI file, Configuration configuration) throws IOException {
    Path link = Path.of(name).toAbsolutePath().normalize();
    if (!Path.of("").toAbsolutePath().equals(link.getParent())) {
      throw new SquabException(SquabException.quote(name) + " is not a plain name for " + file);
    }
    Path target =
        "file".equals(file.getScheme()) ? Path.of(file.getPath()) : download(file, configuration);
    if (Files.exists(link, LinkOption.NOFOLLOW_LINKS)) {
      if (Files.exists(link) && isSame(link, target)) {
        return;
      }
      throw new SquabException(
          "a function needs %s as ./%s, but another file has that name: move it, or run from another folder"
              .formatted(file, name));
    }
    try {
      made.add(Files.createSymbolicLink(link, target));
    } catch (IOException e) {
      throw new SquabException(
          "a function needs %s as ./%s, so run from a folder that you can write to"
              .formatted(file, name),
          e);
    }
  }

  private static boolean isSame(Path one, Path other) throws IOException {
    return Files.isSameFile(one, other)
        || (Files.isRegularFile(one)
            && Files.isRegularFile(other)
            && Files.mismatch(one, other) < 0);
  }

  private Path download(URI file, Configuration configuration) throws IOException {
    Path folder = Files.createTempDirectory("squab-file");
    made.add(folder);
    Path copy = folder.resolve("copy");
    FileUtil.copy(
        FileSystem.get(file, configuration),
        new org.apache.hadoop.fs.Path(file),
        copy.toFile(),
        false,
        configuration);
    return copy;
  }
}
