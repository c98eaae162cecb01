package dev.squab.benchmark.data;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.io.FileUtils;

/**
 * Writes tables into a cache, at SIZE/TABLE. Each file has its own seed, so any core may write it.
 */
public final class Generator {
  private final Path cache;

  public Generator(Path cache) {
    this.cache = cache;
  }

  /** Returns the table's folder, having generated it unless a complete one is there. */
  public Path provide(Table table, Size size) throws IOException {
    Path folder = cache.resolve(size.name()).resolve(table.name());
    Path complete = folder.resolve("_VERSION_" + Tables.VERSION);
    if (!Files.exists(complete)) {
      FileUtils.deleteDirectory(folder.toFile());
      Files.createDirectories(folder);
      IntStream.range(0, table.fileCount(size))
          .parallel()
          .forEach(file -> write(table, size, file, folder));
      Files.createFile(complete);
    }
    return folder;
  }

  private static void write(Table table, Size size, int file, Path folder) {
    long rowCount = table.rowCount(size);
    int fileCount = table.fileCount(size);
    Dice dice = new Dice(((long) table.name().hashCode() << 32) + file);
    Iterator<Object[]> rows =
        LongStream.range(rowCount * file / fileCount, rowCount * (file + 1) / fileCount)
            .mapToObj(number -> table.rows().make(number, dice, size))
            .iterator();
    String name = String.format(Locale.ROOT, "part-%05d%s", file, table.encoding().suffix);
    try {
      table.encoding().write(table.schema(), rows, Files.newOutputStream(folder.resolve(name)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
