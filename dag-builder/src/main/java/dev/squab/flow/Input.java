package dev.squab.flow;

import dev.squab.builtin.Casts;
import dev.squab.expression.Expression;
import dev.squab.format.ConvertedSource;
import dev.squab.format.FileInput;
import dev.squab.format.FileSplit;
import dev.squab.format.avro.AvroSource;
import dev.squab.format.text.FileTag;
import dev.squab.format.text.TextFormat;
import dev.squab.format.text.TextSource;
import dev.squab.function.ScalarFunction;
import dev.squab.io.Source;
import dev.squab.plan.Node;
import dev.squab.plan.PlanBuilder;
import dev.squab.task.Origin;
import dev.squab.task.SquabException;
import dev.squab.type.Field;
import dev.squab.type.ScalarType;
import dev.squab.type.Schema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/**
 * Where rows come from. A location is a file, a folder or a glob on any Hadoop file system, or
 * several with commas between them. Text is UTF-8, and may be compressed.
 */
public abstract class Input {
  Input() {}

  /** Lines of text, as the string field {@code line}. */
  public static Input lines(String location) {
    return of(text(location, TextFormat.lines(), Fields.strings("line")));
  }

  /** Comma-separated text with a header. The result has further options. */
  public static CsvInput csv(String location) {
    return new CsvInput(location, (byte) ',', true, null);
  }

  /**
   * Values between ASCII separators, with no header and no quoting, as Pig stores them. An empty or
   * missing value is null. Unlike CSV, one large file is read by many tasks.
   */
  public static Input separated(String location, char separator, Fields fields) {
    return of(text(location, TextFormat.separated(CsvInput.separator(separator)), fields));
  }

  /** Avro files, with the fields of the first, which is read at once. */
  public static Input avro(String location) {
    return avro(
        location,
        peek(
            location,
            configuration -> {
              List<FileSplit> files = new FileInput(location).list(configuration);
              if (files.isEmpty()) {
                throw new SquabException("the input " + location + " is empty");
              }
              return AvroSource.schemaOf(files.get(0), configuration);
            }));
  }

  /** Avro files, each resolved to the given schema. */
  public static Input avro(String location, org.apache.avro.Schema readerSchema) {
    return of(new AvroSource(location, readerSchema));
  }

  /** A copy of rows in memory, which all have the given fields. */
  public static Input rows(Fields fields, List<Row> rows) {
    for (Row row : rows) {
      if (!row.fields().equals(fields)) {
        throw Caller.mistake("a row has the fields " + row.fields() + ", not " + fields);
      }
    }
    return of(new LateSource.Memory(fields.schema(), List.copyOf(rows)));
  }

  /** Any source, such as your own. */
  public static Input of(Source source) {
    return new Input() {
      @Override
      Node read(Origin origin) {
        return PlanBuilder.at(origin).scan(source);
      }
    };
  }

  /** This input with a last string field: the name of each row's file, without its folder. */
  public final Input withFileName(String field) {
    Input plain = this;
    return new Input() {
      @Override
      Node read(Origin origin) {
        Node rows = plain.read(origin);
        PlanBuilder builder = PlanBuilder.at(origin);
        List<Expression> columns = new ArrayList<>(rows.columns());
        columns.add(builder.call(new FileName()));
        return builder.project(
            rows, columns, new Fields(rows.schema()).and(field, String.class).names());
      }
    };
  }

  abstract Node read(Origin origin);

  /** Text whose values are parsed as the fields' types. */
  static Source text(String location, TextFormat format, Fields fields) {
    List<Field> raw = new ArrayList<>();
    Map<Integer, ScalarFunction> parsers = new HashMap<>();
    for (Field field : fields.schema().fields()) {
      parsers.put(
          raw.size(),
          field.type() == ScalarType.STRING
              ? Casts.to(field.type(), field.name())
              : new ParseField(field));
      raw.add(new Field(field.name(), ScalarType.UNTYPED));
    }
    return ConvertedSource.of(
        new TextSource(location, format, new Schema(raw), FileTag.NONE), parsers);
  }

  /** Reads the start of an input to learn its fields. */
  @FunctionalInterface
  interface Peek<T> {
    T read(Configuration configuration) throws IOException;
  }

  static <T> T peek(String location, Peek<T> peek) {
    try {
      return peek.read(Hadoop.defaults());
    } catch (IOException e) {
      throw new SquabException(
          Caller.origin(""), "cannot read " + location + ": " + e.getMessage(), e);
    } catch (SquabException e) {
      throw e.at(Caller.origin(""));
    }
  }
}
