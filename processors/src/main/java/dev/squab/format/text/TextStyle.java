package dev.squab.format.text;

import dev.squab.format.PartWriter;
import dev.squab.format.RowShape;
import dev.squab.internal.format.OutputBuffer;
import dev.squab.type.Schema;
import dev.squab.vector.Batch;
import dev.squab.vector.TupleVector;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.List;

/** How a {@link TextSink} writes its rows. */
public abstract class TextStyle implements Serializable {
  private static final long serialVersionUID = 1L;

  TextStyle() {}

  /** A line for each row, with fields between separators and no quoting. A null is left empty. */
  public static TextStyle separated(byte separator) {
    return new SeparatedStyle(separator);
  }

  /** CSV as RFC 4180 has it, with LF at the end of each row. The header may be empty, for none. */
  public static TextStyle csv(byte separator, List<String> header) {
    return csv(separator, header, true, false);
  }

  /**
   * CSV, with a choice of what happens to line ends inside a field.
   *
   * @param multiline whether such a field is quoted
   * @param unixLineEnds whether CRLF there becomes LF
   */
  public static TextStyle csv(
      byte separator, List<String> header, boolean multiline, boolean unixLineEnds) {
    return new CsvStyle(separator, header, multiline, unixLineEnds);
  }

  /**
   * A JSON object on a line for each row. Tuples, whose fields must be known, are objects too, bags
   * are arrays of them, and a map's values are strings.
   */
  public static TextStyle json(Schema schema) {
    return new JsonStyle(schema);
  }

  /**
   * Writes rows to a stream, which closing the result closes.
   *
   * @param ragged whether each row is the tuple in the input's only column
   */
  public final PartWriter.Encoder encoder(OutputStream stream, boolean ragged) {
    OutputBuffer text = new OutputBuffer(stream);
    return new PartWriter.Encoder() {
      private boolean begun;

      @Override
      public void accept(Batch batch) throws IOException {
        if (!begun && batch.size() > 0) {
          begun = true;
          begin(text);
        }
        write(RowShape.rows(batch, ragged), text);
      }

      @Override
      public void close() throws IOException {
        text.close();
      }
    };
  }

  /** Writes what comes before the first row of a file. */
  void begin(OutputBuffer text) throws IOException {}

  abstract void write(TupleVector rows, OutputBuffer text) throws IOException;
}
