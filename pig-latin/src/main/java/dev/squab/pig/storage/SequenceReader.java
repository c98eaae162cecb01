package dev.squab.pig.storage;

import dev.squab.builtin.Texts;
import dev.squab.format.FileSplit;
import dev.squab.format.RowShape;
import dev.squab.format.StoredFile;
import dev.squab.io.BatchReader;
import dev.squab.task.Tally;
import dev.squab.task.TaskContext;
import dev.squab.type.ScalarType;
import dev.squab.type.Usage;
import dev.squab.vector.Batch;
import dev.squab.vector.NullVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import java.io.EOFException;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.ByteWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/** Reads a split of a SequenceFile with Hadoop's reader, and copies its Writables into columns. */
final class SequenceReader implements BatchReader {
  private static final int BATCH_BYTES = 256 << 10;

  /** A sync mark and its escape, which may be the last thing in a file. */
  private static final int SYNC_BYTES = 20;

  private final FileSplit split;
  private final RowShape shape;
  private final Usage usage;
  private final int batchRows;
  private final StoredFile file;
  private final SequenceFile.Reader records;
  private final Writable key;
  private final Writable value;
  private final Tally unknown;
  private boolean ended;

  SequenceReader(SequenceSource source, FileSplit split, TaskContext context) throws IOException {
    Configuration configuration = context.configuration();
    this.split = split;
    this.shape = source.shape();
    this.usage = shape.ofRow(source.usage());
    this.batchRows = context.batchRows();
    this.unknown = context.tally(source.location(), "a Writable for which Pig has no type");
    this.file = new StoredFile(split, configuration);
    try {
      records =
          new SequenceFile.Reader(
              configuration,
              SequenceFile.Reader.stream(new FSDataInputStream(file)),
              SequenceFile.Reader.length(split.fileBytes()));
      key = newWritable(records.getKeyClass(), configuration);
      value = newWritable(records.getValueClass(), configuration);
      if (split.start() > file.getPos()) {
        records.sync(split.start());
      }
    } catch (IOException | RuntimeException e) {
      IOUtils.closeStream(file);
      throw file.blame(e);
    }
    ended = file.getPos() >= split.end();
  }

  @Override
  public @Nullable Batch next() throws IOException {
    VectorBuilder keys = new VectorBuilder(batchRows);
    VectorBuilder values = new VectorBuilder(batchRows);
    boolean usesKeys = usage.field(0) != null;
    boolean usesValues = usage.field(1) != null;
    int rows = 0;
    try {
      for (long bytes = 0; rows < batchRows && bytes < BATCH_BYTES && advance(); rows++) {
        if (usesKeys) {
          bytes += append(key, keys);
        }
        if (usesValues) {
          bytes += append(value, values);
        }
      }
    } catch (IOException | RuntimeException e) {
      throw file.blame(e);
    }
    Vector[] fields = {
      usesKeys ? keys.build() : new NullVector(rows),
      usesValues ? values.build() : new NullVector(rows)
    };
    return rows == 0 ? null : shape.batch(new TupleVector(rows, fields, null, null));
  }

  @Override
  public double progress() {
    return file.progress();
  }

  @Override
  public void close() throws IOException {
    records.close();
  }

  /** Reads the next record. A split ends at the first sync mark that is not within it. */
  private boolean advance() throws IOException {
    if (ended) {
      return false;
    }
    long position = file.getPos();
    boolean found = records.next(key, value);
    // Hadoop takes a compressed block that is cut short for the end of the file.
    if (!found && split.fileBytes() - position > SYNC_BYTES) {
      throw new EOFException("it ends within a block");
    }
    ended = !found || (position >= split.end() && records.syncSeen());
    return !ended;
  }

  /** Returns the length of text or bytes, and 0 for all else. */
  private int append(Writable datum, VectorBuilder column) {
    if (datum instanceof Text text) {
      Texts.appendString(text.getBytes(), 0, text.getLength(), column);
      return text.getLength();
    }
    if (datum instanceof BytesWritable bytes) {
      column.appendBytes(ScalarType.UNTYPED, bytes.getBytes(), 0, bytes.getLength());
      return bytes.getLength();
    }
    if (datum instanceof LongWritable number) {
      column.appendLong(ScalarType.LONG, number.get());
    } else if (datum instanceof IntWritable number) {
      column.appendLong(ScalarType.INT, number.get());
    } else if (datum instanceof DoubleWritable number) {
      column.appendDouble(ScalarType.DOUBLE, number.get());
    } else if (datum instanceof FloatWritable number) {
      column.appendDouble(ScalarType.FLOAT, number.get());
    } else if (datum instanceof BooleanWritable flag) {
      column.append(flag.get());
    } else if (datum instanceof ByteWritable number) {
      column.append(number.get());
    } else {
      unknown.add(datum.getClass()::getName);
      column.appendNull();
    }
    return 0;
  }

  private static Writable newWritable(Class<?> type, Configuration configuration) {
    return ReflectionUtils.newInstance(type.asSubclass(Writable.class), configuration);
  }
}
