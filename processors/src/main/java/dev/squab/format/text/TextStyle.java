package dev.squab.format.text;

import dev.squab.format.PartWriter;
import dev.squab.vector.Batch;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;

/** How a {@link TextSink} writes its rows. */
public abstract class TextStyle implements Serializable {
  private static final long serialVersionUID = 1L;

  TextStyle() {}

  /** A line for each row, with fields between separators and no quoting. A null is left empty. */
  public static TextStyle separated(byte separator) {
    return new SeparatedStyle(separator);
  }

  /**
   * Writes rows to a stream, which closing the result closes.
   *
   * @param ragged whether each row is the tuple in the input's only column
   */
  public final PartWriter.Encoder encoder(OutputStream stream, boolean ragged) throws IOException {
    TextBuffer text = new TextBuffer(stream);
    begin(text);
    return new PartWriter.Encoder() {
      @Override
      public void accept(Batch batch) throws IOException {
        write(ragged ? Vectors.asTuples(batch.column(0)) : batch.asTuples(), text);
      }

      @Override
      public void close() throws IOException {
        text.close();
      }
    };
  }

  /** Writes what comes before the first row of a file. */
  void begin(TextBuffer text) throws IOException {}

  abstract void write(TupleVector rows, TextBuffer text) throws IOException;
}
