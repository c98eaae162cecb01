package dev.squab.benchmark;

import dev.squab.benchmark.data.Generator;
import dev.squab.benchmark.data.Size;
import dev.squab.benchmark.data.Table;
import dev.squab.benchmark.data.Tables;
import java.io.File;
import java.io.IOException;
import java.util.Optional;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Where engines read and write: the local data folder, or a copy on the cluster's file system. */
final class Storage {
  final FileSystem files;

  private final Generator generator;
  private final Path root;
  private final boolean local;

  Storage(java.nio.file.Path data, Optional<java.nio.file.Path> cluster) throws IOException {
    generator = new Generator(data);
    Configuration configuration = new Configuration();
    cluster.ifPresent(
        folder -> {
          configuration.addResource(new Path(folder.resolve("core-site.xml").toUri()));
          configuration.addResource(new Path(folder.resolve("hdfs-site.xml").toUri()));
        });
    local = FileSystem.getDefaultUri(configuration).getScheme().equals("file");
    files = local ? FileSystem.getLocal(configuration).getRaw() : FileSystem.get(configuration);
    root =
        local
            ? new Path(data.toString())
            : new Path(files.getHomeDirectory(), "squab-benchmarks-" + Tables.VERSION);
  }

  Path tables(Size size) {
    return new Path(root, size.name());
  }

  /** Makes sure that the table is there, and returns its length in bytes. */
  long provide(Table table, Size size) throws IOException {
    File folder = generator.provide(table, size).toFile();
    Path copy = new Path(tables(size), table.name());
    if (!local && !files.exists(copy)) {
      Path partial = copy.suffix(".partial");
      files.delete(partial, true);
      files.copyFromLocalFile(new Path(folder.toURI()), partial);
      if (!files.rename(partial, copy)) {
        throw new IOException("Cannot rename " + partial + " to " + copy);
      }
    }
    return FileUtils.sizeOfDirectory(folder);
  }

  /** Makes an empty folder for outputs. */
  Path newFolder(String name) throws IOException {
    Path folder = new Path(root, name + "-out");
    files.mkdirs(folder);
    return folder;
  }
}
