package dev.squab.flow;

import dev.squab.format.FileOutput;
import dev.squab.format.avro.AvroLayout;
import dev.squab.format.avro.AvroSink;
import dev.squab.format.text.TextSink;
import dev.squab.format.text.TextStyle;
import dev.squab.io.Sink;
import dev.squab.type.Schema;
import java.util.List;
import java.util.function.BiFunction;

/**
 * Where rows go. A location becomes a folder of part files, on any Hadoop file system. A flow's
 * outputs all appear when it succeeds, or none does.
 */
public abstract class Output {
  Output() {}

  /** Comma-separated text, quoted as RFC 4180 has it, with a header in each part. */
  public static Folder csv(String location) {
    return csv(location, ',', true);
  }

  /** The same with another ASCII separator, and with or without a header. */
  public static Folder csv(String location, char separator, boolean header) {
    byte between = CsvInput.separator(separator);
    return new Folder(
        location,
        (files, schema) ->
            new TextSink(
                files, TextStyle.csv(between, header ? schema.names() : List.of()), false, null));
  }

  /** A line for each row, with tabs between its values and no quoting. */
  public static Folder lines(String location) {
    return new Folder(
        location,
        (files, schema) -> new TextSink(files, TextStyle.separated((byte) '\t'), false, null));
  }

  /** Avro records, whose schema follows from the fields. */
  public static Folder avro(String location) {
    return new Folder(
        location,
        (files, schema) -> new AvroSink(files, new AvroLayout().record(schema, "row", null)));
  }

  /** Rows for {@link FlowResult#rows}, which must fit in the caller's heap. */
  public static Memory memory() {
    return new Memory();
  }

  /** Any sink, such as your own. */
  public static Output of(Sink sink) {
    Caller.requireSerializable(sink);
    return new Output() {
      @Override
      Sink sink(Schema schema, Transfers transfers) {
        return sink;
      }
    };
  }

  abstract Sink sink(Schema schema, Transfers transfers);

  /** An output to files. Unless told to overwrite, it fails if its location exists. */
  public static final class Folder extends Output {
    private final FileOutput files;
    private final BiFunction<FileOutput, Schema, Sink> format;

    private Folder(String location, BiFunction<FileOutput, Schema, Sink> format) {
      this(new FileOutput(location, false), format);
    }

    private Folder(FileOutput files, BiFunction<FileOutput, Schema, Sink> format) {
      this.files = files;
      this.format = format;
    }

    /** Replaces what is there, once the new output is complete. */
    public Folder overwriting() {
      return new Folder(new FileOutput(files.location(), true), format);
    }

    @Override
    Sink sink(Schema schema, Transfers transfers) {
      return format.apply(files, schema);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Folder folder && files.places().equals(folder.files.places());
    }

    @Override
    public int hashCode() {
      return files.places().hashCode();
    }

    @Override
    public String toString() {
      return files.location();
    }
  }

  /** The key to some rows of a {@link FlowResult}. It holds none itself, so runs can share it. */
  public static final class Memory extends Output {
    private Memory() {}

    @Override
    Sink sink(Schema schema, Transfers transfers) {
      return transfers.sink(this, new Fields(schema));
    }

    @Override
    public String toString() {
      return "memory";
    }
  }
}
