package dev.squab.format;

import dev.squab.builtin.Texts;
import dev.squab.internal.record.KeyTable;
import dev.squab.internal.record.Keys;
import dev.squab.io.Locations;
import dev.squab.io.Sink;
import dev.squab.task.SquabException;
import dev.squab.value.Tuple;
import dev.squab.vector.Batch;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Finds the files of a {@link KeyedSink}'s rows, and keeps them within the output. */
final class FileChooser {
  /** Rows of a batch, ascending. */
  static final class RowList {
    int[] rows = new int[4];
    int count;

    private void add(int row) {
      if (count == rows.length) {
        rows = Arrays.copyOf(rows, 4 * count);
      }
      rows[count++] = row;
    }
  }

  private final KeyedSink sink;
  private final Sink.Part part;
  private final String extension;
  private final Keys keys;

  FileChooser(KeyedSink sink, Sink.Part part, String extension) {
    this.sink = sink;
    this.part = part;
    this.extension = extension;
    this.keys = Keys.grouping(IntStream.range(0, sink.keys().size()).boxed().toList());
  }

  /** The rows of each file, by the file's path within the output. */
  Map<String, RowList> divide(Batch batch) {
    Batch values = keysOf(RowShape.rows(batch, sink.ragged()));
    int[] numbers = number(values);
    Map<String, RowList> files = new LinkedHashMap<>();
    List<RowList> fileOfKey = new ArrayList<>();
    for (int row = 0; row < numbers.length; row++) {
      if (numbers[row] == fileOfKey.size()) {
        fileOfKey.add(files.computeIfAbsent(pathOf(values, row), path -> new RowList()));
      }
      fileOfKey.get(numbers[row]).add(row);
    }
    return files;
  }

  private Batch keysOf(TupleVector rows) {
    int last = Collections.max(sink.keys());
    for (int row = 0; row < rows.size(); row++) {
      if (rows.isNull(row) || rows.width(row) <= last) {
        throw new SquabException(
            "the row %s has no field $%d, by which %s is divided"
                .formatted(SquabException.quote(rows.get(row)), last, shownOutput()));
      }
    }
    return new Batch(rows.size(), sink.keys().stream().map(rows::field).toArray(Vector[]::new));
  }

  /** By their text, since equal values such as 1.0 and 1.00 may have different files. */
  private int[] number(Batch values) {
    Vector[] texts = new Vector[values.width()];
    Arrays.setAll(texts, i -> Texts.of(values.column(i)));
    return new KeyTable().add(keys.encode(new Batch(values.size(), texts)));
  }

  private String pathOf(Batch values, int row) {
    Tuple key = (Tuple) Objects.requireNonNull(values.asTuples().get(row));
    String path = sink.naming().path(key, part, extension);
    List<String> names = new ArrayList<>(Arrays.asList(path.split("/", -1)));
    names.removeAll(List.of("", "."));
    if (path.startsWith("/") || names.isEmpty() || names.contains("..")) {
      throw refusal(key, "the path " + SquabException.quote(path) + " leads out of it");
    }
    if (path.indexOf(':') >= 0 || path.indexOf('\0') >= 0) {
      throw refusal(key, "Hadoop allows no colon and no NUL in a name");
    }
    return String.join("/", names);
  }

  private SquabException refusal(Tuple key, String reason) {
    return new SquabException(
        "the key %s cannot name a file in %s: %s"
            .formatted(SquabException.quote(key), shownOutput(), reason));
  }

  private String shownOutput() {
    return Locations.display(sink.location());
  }
}
