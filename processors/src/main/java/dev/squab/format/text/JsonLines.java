package dev.squab.format.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.squab.task.Tally;
import dev.squab.task.TaskContext;
import dev.squab.type.Schema;
import dev.squab.vector.BytesVector;
import dev.squab.vector.TupleVector;
import java.io.CharConversionException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** See {@link TextFormat#json}. */
final class JsonLines extends TextFormat {
  private static final long serialVersionUID = 1L;

  private final Schema schema;

  JsonLines(Schema schema) {
    this.schema = schema;
  }

  @Override
  RowReader open(LineReader lines, Wanted wanted, TaskContext context) {
    return new Reader(lines, wanted, context);
  }

  private final class Reader implements RowReader {
    private final LineReader reader;
    private final JsonFactory parsers;
    private final JsonValues values = new JsonValues();
    private final RowCollector rows;
    private final Tally misfits;

    Reader(LineReader reader, Wanted wanted, TaskContext context) {
      this.reader = reader;
      this.parsers = context.shared(JsonFactory.class, JsonFactory::new);
      this.rows = new RowCollector(wanted, context.batchRows());
      this.misfits =
          context.tally(
              wanted.location(), "a line that is not JSON with the schema's fields in order");
    }

    @Override
    public @Nullable TupleVector next() throws IOException {
      BytesVector lines = reader.next();
      if (lines == null) {
        return null;
      }
      misfits.saw(lines.size());
      for (int line = 0; line < lines.size(); line++) {
        int start = lines.starts()[line];
        int length = lines.lengths()[line];
        rows.beginRow(schema.size(), length);
        if (!parse(lines.data(), start, length)) {
          misfits.add(() -> Advice.excerpt(lines.data(), start, length));
        }
      }
      return rows.take();
    }

    /** Keeps the fields up to the first fault, and tells whether there was none. */
    private boolean parse(byte[] data, int start, int length) throws IOException {
      values.fits = true;
      try (JsonParser parser = parsers.createParser(data, start, length)) {
        if (parser.nextToken() != JsonToken.START_OBJECT) {
          return false;
        }
        for (int field = 0; field < schema.size(); field++) {
          if (parser.nextToken() != JsonToken.FIELD_NAME) {
            return false;
          }
          parser.nextToken();
          values.append(parser, schema.type(field), rows.field(field));
        }
        return parser.nextToken() == JsonToken.END_OBJECT && values.fits;
      } catch (JsonProcessingException | CharConversionException | NumberFormatException e) {
        return false;
      }
    }
  }
}
