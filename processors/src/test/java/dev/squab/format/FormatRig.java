package dev.squab.format;

import dev.squab.io.BatchReader;
import dev.squab.io.BatchWriter;
import dev.squab.io.Commit;
import dev.squab.io.Sink;
import dev.squab.io.Source;
import dev.squab.io.Split;
import dev.squab.task.StandaloneContext;
import dev.squab.type.Field;
import dev.squab.type.ScalarType;
import dev.squab.type.Schema;
import dev.squab.value.Tuple;
import dev.squab.vector.Batch;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/** Runs sources and sinks as one job in a folder. */
final class FormatRig {
  /** Local files, without checksum files and without a chmod process for each. */
  static final class Disk extends LocalFileSystem {
    Disk() {
      super(
          new RawLocalFileSystem() {
            @Override
            public void setPermission(org.apache.hadoop.fs.Path path, FsPermission permission) {}
          });
      setWriteChecksum(false);
    }
  }

  /** The same files under another scheme, which takes the paths of a cluster's file system. */
  static final class Remote extends RawLocalFileSystem {
    @Override
    public URI getUri() {
      return URI.create("remote:///");
    }

    @Override
    public void setPermission(org.apache.hadoop.fs.Path path, FsPermission permission) {}

    @Override
    public FileStatus getFileStatus(org.apache.hadoop.fs.Path path) throws IOException {
      FileStatus status = super.getFileStatus(path);
      return new FileStatus(status.getLen(), status.isDirectory(), 1, 1, 0, status.getPath());
    }
  }

  final Configuration configuration = new Configuration(false);
  final StandaloneContext context;
  private final Path folder;

  FormatRig(Path folder) {
    this.folder = folder;
    this.context = new StandaloneContext(configuration, folder);
    configuration.setClass("fs.file.impl", Disk.class, FileSystem.class);
    configuration.setClass("fs.remote.impl", Remote.class, FileSystem.class);
    configuration.setBoolean("fs.file.impl.disable.cache", true);
  }

  static Schema untyped(String... names) {
    return new Schema(Stream.of(names).map(name -> new Field(name, ScalarType.UNTYPED)).toList());
  }

  static Batch batch(List<Tuple> rows) {
    TupleVector tuples = Vectors.asTuples(Vectors.of(rows.toArray()));
    return new Batch(
        rows.size(),
        IntStream.range(0, tuples.fieldCount()).mapToObj(tuples::field).toArray(Vector[]::new));
  }

  String path(String name) {
    return folder + "/" + name;
  }

  String file(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text).toString();
  }

  /** Every file and folder below the rig's, by relative name. */
  List<String> tree() throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.skip(1).map(path -> folder.relativize(path).toString()).sorted().toList();
    }
  }

  List<Tuple> read(Source source) throws IOException {
    return read(source, Long.MAX_VALUE);
  }

  /** Reads in splits of the given size, where the files can be divided. */
  List<Tuple> read(Source source, long splitBytes) throws IOException {
    List<Tuple> rows = new ArrayList<>();
    for (Split whole : source.list(context)) {
      List<Split> pieces = whole.cut(splitBytes);
      for (; pieces.size() == 2; pieces = pieces.get(1).cut(splitBytes)) {
        read(source, pieces.get(0), rows);
      }
      read(source, pieces.get(0), rows);
    }
    return rows;
  }

  /** Rows as text, in which null and the empty string differ. */
  List<String> show(Source source) throws IOException {
    return read(source).stream().map(FormatRig::show).toList();
  }

  static String show(Tuple row) {
    return String.join(
        "|", IntStream.range(0, row.size()).mapToObj(i -> String.valueOf(row.get(i))).toList());
  }

  /** Does all but publish. */
  Commit stage(Sink sink, Batch... parts) throws IOException {
    sink.check(context);
    Commit commit = sink.begin(context);
    for (int part = 0; part < parts.length; part++) {
      writePart(sink, part, parts[part]);
    }
    commit.seal();
    return commit;
  }

  void writePart(Sink sink, int part, Batch rows) throws IOException {
    try (BatchWriter writer = sink.open(new Sink.Part(part, false), context)) {
      writer.accept(rows);
      writer.finish();
      writer.commit();
    }
  }

  void write(Sink sink, Batch... parts) throws IOException {
    Commit commit = stage(sink, parts);
    commit.publish();
    commit.complete();
  }

  private void read(Source source, Split split, List<Tuple> rows) throws IOException {
    try (BatchReader reader = source.open(split, context)) {
      for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
        for (int row = 0; row < batch.size(); row++) {
          rows.add((Tuple) batch.asTuples().get(row));
        }
      }
    }
  }
}
