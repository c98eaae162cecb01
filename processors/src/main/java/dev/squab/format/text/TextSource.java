package dev.squab.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.format.FileInput;
import dev.squab.format.FileSplit;
import dev.squab.io.BatchReader;
import dev.squab.io.Source;
import dev.squab.io.Split;
import dev.squab.task.JobContext;
import dev.squab.task.TaskContext;
import dev.squab.type.Field;
import dev.squab.type.ScalarType;
import dev.squab.type.Schema;
import dev.squab.type.TupleType;
import dev.squab.type.Usage;
import dev.squab.vector.Batch;
import dev.squab.vector.BytesVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Rows from UTF-8 text files, plain or compressed by a Hadoop codec that their names show.
 *
 * @param columns the columns, the tag's among them. Short rows are filled with nulls and long ones
 *     cut. Without columns, there is one of tuples, each as wide as its row.
 */
public record TextSource(
    FileInput input, TextFormat format, @Nullable Schema columns, FileTag tag, Usage usage)
    implements Source {
  /** The tuples of a source without columns. */
  private static final Schema ROWS = Schema.of(new Field("row", TupleType.ANY));

  public TextSource(String location, TextFormat format, @Nullable Schema columns, FileTag tag) {
    this(new FileInput(location), format, columns, tag, Usage.WHOLE);
  }

  @Override
  public String location() {
    return input.location();
  }

  @Override
  public Schema schema() {
    return columns == null ? ROWS : columns;
  }

  @Override
  public List<Split> list(JobContext context) throws IOException {
    return Codecs.list(input, context.configuration(), format.divisible());
  }

  @Override
  public Source narrow(Usage used) {
    return new TextSource(input, format, columns, tag, used);
  }

  @Override
  public List<URI> accessed() {
    return input.places();
  }

  @Override
  public BatchReader open(Split split, TaskContext context) throws IOException {
    FileSplit file = (FileSplit) split;
    LineReader lines = new LineReader(file, context);
    RowReader rows = format.open(lines, wanted(), context);
    return new BatchReader() {
      @Override
      public @Nullable Batch next() throws IOException {
        TupleVector next = rows.next();
        return next == null ? null : shape(tag == FileTag.NONE ? next : tagged(next, file));
      }

      @Override
      public double progress() {
        return lines.progress();
      }

      @Override
      public void close() throws IOException {
        lines.close();
      }
    };
  }

  private Wanted wanted() {
    int tags = tag == FileTag.NONE ? 0 : 1;
    return columns == null
        ? new Wanted(
            location(),
            Wanted.UNKNOWN,
            Objects.requireNonNullElse(usage.field(0), Usage.OUTLINE),
            tags)
        : new Wanted(location(), columns.size() - tags, usage, tags);
  }

  private Batch shape(TupleVector rows) {
    if (columns == null) {
      return new Batch(rows.size(), rows);
    }
    Vector[] vectors = new Vector[columns.size()];
    for (int i = 0; i < vectors.length; i++) {
      vectors[i] = rows.field(i);
    }
    return new Batch(rows.size(), vectors);
  }

  private TupleVector tagged(TupleVector rows, FileSplit file) {
    byte[] text =
        (tag == FileTag.NAME ? file.path().getName() : file.path().toString()).getBytes(UTF_8);
    Vector single =
        new BytesVector(ScalarType.UNTYPED, 1, text, new int[1], new int[] {text.length}, null);
    Vector[] fields = new Vector[rows.fieldCount() + 1];
    fields[0] = Vectors.repeat(single, 0, rows.size());
    for (int i = 1; i < fields.length; i++) {
      fields[i] = rows.field(i - 1);
    }
    int[] widths = new int[rows.size()];
    for (int row = 0; row < widths.length; row++) {
      widths[row] = rows.width(row) + 1;
    }
    return new TupleVector(rows.size(), fields, widths, null);
  }
}
