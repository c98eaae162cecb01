package dev.squab.format.avro;

import dev.squab.format.Encoding;
import dev.squab.format.EncodingSink;
import dev.squab.format.FileOutput;
import dev.squab.format.PartWriter;
import dev.squab.task.JobContext;
import dev.squab.task.SquabException;
import dev.squab.task.TaskContext;
import dev.squab.vector.Batch;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.Set;
import org.apache.avro.Schema;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileConstants;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.io.DatumWriter;
import org.apache.avro.io.Encoder;
import org.apache.avro.io.EncoderFactory;

/**
 * Rows to Avro part files. Columns go to the schema's fields by position.
 *
 * @param schema in JSON; {@link AvroLayout} makes one up
 * @param bare whether the schema is that of the input's only column, and not of a whole row
 * @param codec null, deflate, snappy, zstandard or bzip2, in Avro's spelling
 * @param level of deflate, from 1 to 9
 * @param metadata the user's own entries for each file's header
 */
public record AvroSink(
    FileOutput output,
    String schema,
    boolean bare,
    String codec,
    int level,
    Map<String, String> metadata)
    implements EncodingSink {
  private static final Set<String> CODECS =
      Set.of("null", "deflate", "snappy", "zstandard", "bzip2");

  /** A sink of records, deflated for speed. */
  public AvroSink(FileOutput output, Schema schema) {
    this(output, schema.toString(), false, DataFileConstants.DEFLATE_CODEC, 1, Map.of());
  }

  @Override
  public void check(JobContext context) throws IOException {
    if (!CODECS.contains(codec)) {
      throw new SquabException(
          "the Avro codec %s is not one of null, deflate, snappy, zstandard and bzip2"
              .formatted(SquabException.quote(codec)));
    }
    output.check(context);
  }

  @Override
  public Encoding encoding(TaskContext context) {
    return new Encoding(".avro", Writer::new);
  }

  /** Hands Avro's writer one datum again and again: itself, which stands for its current row. */
  private final class Writer implements PartWriter.Encoder, DatumWriter<Writer> {
    private final Schema parsed = AvroTypes.parse(schema);
    private final DataFileWriter<Writer> file = new DataFileWriter<>(this);
    private VectorEncoder rows = (row, out) -> {};
    private int row;

    Writer(OutputStream stream) throws IOException {
      file.setCodec(
          codec.equals(DataFileConstants.DEFLATE_CODEC)
              ? CodecFactory.deflateCodec(level)
              : CodecFactory.fromString(codec));
      // The file's own encoder would take a lock for every byte.
      file.setEncoder(block -> EncoderFactory.get().binaryEncoder(block, null));
      metadata.forEach(file::setMeta);
      file.create(parsed, stream);
    }

    @Override
    public void accept(Batch batch) throws IOException {
      rows = VectorEncoder.of(parsed, bare ? batch.column(0) : batch.asTuples());
      try {
        for (row = 0; row < batch.size(); row++) {
          file.append(this);
        }
      } catch (DataFileWriter.AppendWriteException e) {
        if (e.getCause() instanceof Mismatch mismatch) {
          throw new SquabException("cannot store a row as Avro: " + mismatch.getMessage(), e);
        }
        throw e;
      }
    }

    @Override
    public void write(Writer current, Encoder out) throws IOException {
      rows.write(row, out);
    }

    @Override
    public void setSchema(Schema known) {}

    @Override
    public void close() throws IOException {
      file.close();
    }
  }
}
