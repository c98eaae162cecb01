package dev.squab.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.format.FileInput;
import dev.squab.format.FileSource;
import dev.squab.format.FileSplit;
import dev.squab.format.RowShape;
import dev.squab.io.BatchReader;
import dev.squab.io.Source;
import dev.squab.io.Split;
import dev.squab.task.JobContext;
import dev.squab.task.TaskContext;
import dev.squab.type.ScalarType;
import dev.squab.type.Schema;
import dev.squab.type.Usage;
import dev.squab.vector.Batch;
import dev.squab.vector.BytesVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rows from UTF-8 text files, plain or compressed by a Hadoop codec that their names show.
 *
 * @param columns as in {@link RowShape}, with the tag's first
 */
public record TextSource(
    FileInput input, TextFormat format, @Nullable Schema columns, FileTag tag, Usage usage)
    implements FileSource {
  public TextSource(String location, TextFormat format, @Nullable Schema columns, FileTag tag) {
    this(new FileInput(location), format, columns, tag, Usage.WHOLE);
  }

  @Override
  public Schema schema() {
    return shape().schema();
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
  public BatchReader open(Split split, TaskContext context) throws IOException {
    FileSplit file = (FileSplit) split;
    LineReader lines = new LineReader(file, context);
    RowReader rows = format.open(lines, wanted(), context);
    return new BatchReader() {
      @Override
      public @Nullable Batch next() throws IOException {
        TupleVector next = rows.next();
        return next == null ? null : shape().batch(tag == FileTag.NONE ? next : tagged(next, file));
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
    int declared = columns == null ? Wanted.UNKNOWN : columns.size() - tags;
    return new Wanted(location(), declared, shape().ofRow(usage), tags);
  }

  private RowShape shape() {
    return new RowShape(columns);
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
