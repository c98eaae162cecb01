package dev.squab.benchmark.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Collection;
import java.util.StringJoiner;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericRecord;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Reads what an engine stored: text or Avro, in one file or in a tree of them. */
public final class Outputs {
  private Outputs() {}

  /** Digests the visible files in the order of their names. */
  public static Digest digest(FileSystem files, Path output, Comparison comparison)
      throws IOException {
    Digester digester = new Digester(comparison);
    add(files, files.getFileStatus(output), digester);
    return digester.digest();
  }

  private static void add(FileSystem files, FileStatus entry, Digester digester)
      throws IOException {
    if (entry.isDirectory()) {
      FileStatus[] children =
          files.listStatus(entry.getPath(), path -> !path.getName().matches("[._].*"));
      Arrays.sort(children);
      for (FileStatus child : children) {
        add(files, child, digester);
      }
      return;
    }
    try (InputStream in = files.open(entry.getPath())) {
      if (entry.getPath().getName().endsWith(".avro")) {
        addAvro(in, digester);
      } else {
        digester.addLines(in);
      }
    }
  }

  private static void addAvro(InputStream in, Digester digester) throws IOException {
    try (DataFileStream<GenericRecord> avro =
        new DataFileStream<>(in, new GenericDatumReader<>())) {
      for (GenericRecord record : avro) {
        byte[] line = fields(record, "\t").getBytes(UTF_8);
        digester.addLine(line, 0, line.length);
      }
    }
  }

  private static String fields(GenericRecord record, String separator) {
    StringJoiner text = new StringJoiner(separator);
    for (Schema.Field field : record.getSchema().getFields()) {
      text.add(text(record.get(field.pos())));
    }
    return text.toString();
  }

  /** An array reads as a bag, whether its elements are records or bare values. */
  private static String text(@Nullable Object value) {
    if (value instanceof GenericRecord record) {
      return "(" + fields(record, ",") + ")";
    }
    if (value instanceof Collection<?> array) {
      StringJoiner bag = new StringJoiner(",", "{", "}");
      for (Object element : array) {
        bag.add(element instanceof GenericRecord ? text(element) : "(" + text(element) + ")");
      }
      return bag.toString();
    }
    return value == null ? "" : value.toString();
  }
}
