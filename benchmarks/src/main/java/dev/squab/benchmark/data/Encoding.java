package dev.squab.benchmark.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.zip.GZIPOutputStream;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;

/** How a table's files hold its rows. */
public enum Encoding {
  TEXT(""),
  GZIP(".gz"),
  BZIP2(".bz2"),
  CSV(".csv"),
  JSON(".json"),
  AVRO(".avro"),
  SEQUENCE(".seq");

  private static final int BUFFER = 1 << 16;

  final String suffix;

  Encoding(String suffix) {
    this.suffix = suffix;
  }

  /** Writes the rows, and closes the file. */
  void write(Schema schema, Iterator<Object[]> rows, OutputStream file) throws IOException {
    try (OutputStream out = new BufferedOutputStream(compressing(file), BUFFER)) {
      switch (this) {
        case TEXT, GZIP, BZIP2 -> writeDelimited(rows, '\t', out);
        case CSV -> writeDelimited(rows, ',', out);
        case JSON -> writeJson(schema, rows, out);
        case AVRO -> writeAvro(schema, rows, out);
        case SEQUENCE -> writeSequence(rows, out);
      }
    }
  }

  private OutputStream compressing(OutputStream file) throws IOException {
    return switch (this) {
      case GZIP -> new GZIPOutputStream(file, BUFFER);
      case BZIP2 -> new BZip2CompressorOutputStream(new BufferedOutputStream(file, BUFFER));
      default -> file;
    };
  }

  private void writeDelimited(Iterator<Object[]> rows, char separator, OutputStream out)
      throws IOException {
    StringBuilder line = new StringBuilder();
    while (rows.hasNext()) {
      line.setLength(0);
      for (Object field : rows.next()) {
        if (this == CSV
            && field instanceof String text
            && (text.contains(",") || text.contains("\""))) {
          line.append('"').append(text.replace("\"", "\"\"")).append('"');
        } else if (field != null) {
          line.append(field);
        }
        line.append(separator);
      }
      line.setCharAt(line.length() - 1, '\n');
      out.write(line.toString().getBytes(UTF_8));
    }
  }

  private static void writeJson(Schema schema, Iterator<Object[]> rows, OutputStream out)
      throws IOException {
    try (JsonGenerator json = new JsonFactory().createGenerator(out).setRootValueSeparator(null)) {
      while (rows.hasNext()) {
        Object[] row = rows.next();
        json.writeStartObject();
        for (Schema.Field field : schema.getFields()) {
          json.writeObjectField(field.name(), row[field.pos()]);
        }
        json.writeEndObject();
        json.writeRaw('\n');
      }
    }
  }

  private static void writeAvro(Schema schema, Iterator<Object[]> rows, OutputStream out)
      throws IOException {
    GenericRecord record = new GenericData.Record(schema);
    try (DataFileWriter<GenericRecord> avro = new DataFileWriter<>(new GenericDatumWriter<>())) {
      avro.create(schema, out);
      while (rows.hasNext()) {
        Object[] row = rows.next();
        for (int field = 0; field < row.length; field++) {
          record.put(field, row[field]);
        }
        avro.append(record);
      }
    }
  }

  private static void writeSequence(Iterator<Object[]> rows, OutputStream out) throws IOException {
    try (SequenceFile.Writer sequence =
        SequenceFile.createWriter(
            new Configuration(false),
            SequenceFile.Writer.stream(new FSDataOutputStream(out, null)),
            SequenceFile.Writer.compression(SequenceFile.CompressionType.NONE),
            SequenceFile.Writer.keyClass(LongWritable.class),
            SequenceFile.Writer.valueClass(Text.class))) {
      while (rows.hasNext()) {
        Object[] row = rows.next();
        sequence.append(new LongWritable((Long) row[0]), new Text((String) row[1]));
      }
    }
  }
}
