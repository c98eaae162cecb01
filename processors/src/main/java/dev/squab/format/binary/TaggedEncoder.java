package dev.squab.format.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.format.PartWriter;
import dev.squab.format.RowShape;
import dev.squab.internal.format.OutputBuffer;
import dev.squab.task.Setting;
import dev.squab.task.SquabException;
import dev.squab.type.ScalarType;
import dev.squab.value.Bag;
import dev.squab.value.Bytes;
import dev.squab.value.Tuple;
import dev.squab.vector.BagVector;
import dev.squab.vector.Batch;
import dev.squab.vector.BytesVector;
import dev.squab.vector.DoubleVector;
import dev.squab.vector.LongVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import java.io.DataOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.ZonedDateTime;
import java.util.Map;
import org.apache.hadoop.io.WritableComparable;
import org.jspecify.annotations.Nullable;

/** Writes rows as {@link Tags} describes. */
record TaggedEncoder(OutputBuffer out, boolean ragged) implements PartWriter.Encoder {
  private static final int LONG_STRING_BYTES = 0xffff;

  @Override
  public void accept(Batch batch) throws IOException {
    TupleVector rows = RowShape.rows(batch, ragged);
    for (int row = 0; row < rows.size(); row++) {
      out.writeBigEndian(Tags.ROW, Integer.BYTES);
      writeFields(rows, row);
    }
  }

  @Override
  public void close() throws IOException {
    out.close();
  }

  private void writeFields(TupleVector tuples, int row) throws IOException {
    int width = tuples.isNull(row) ? 0 : tuples.width(row);
    out.writeBigEndian(width, Integer.BYTES);
    for (int field = 0; field < width; field++) {
      write(tuples.field(field), row);
    }
  }

  private void write(Vector values, int row) throws IOException {
    if (values.isNull(row)) {
      out.write(Tags.NULL);
    } else if (values instanceof LongVector wholes) {
      writeWhole(wholes.type(), wholes.values()[row]);
    } else if (values instanceof BytesVector texts) {
      writeText(texts.type(), texts.data(), texts.starts()[row], texts.lengths()[row]);
    } else if (values instanceof DoubleVector reals) {
      writeReal(reals.type(), reals.values()[row]);
    } else {
      writeNested(values, row);
    }
  }

  private void writeNested(Vector values, int row) throws IOException {
    if (values instanceof TupleVector tuples) {
      out.write(Tags.TUPLE);
      writeFields(tuples, row);
    } else if (values instanceof BagVector bags) {
      writeWide(Tags.BAG, bags.lengths()[row]);
      for (int element = 0; element < bags.lengths()[row]; element++) {
        write(bags.elements(), bags.starts()[row] + element);
      }
    } else {
      writeObject(values.get(row), 0);
    }
  }

  private void writeObject(@Nullable Object value, int depth) throws IOException {
    Setting.checkNesting(depth);
    if (value == null) {
      out.write(Tags.NULL);
    } else if (value instanceof Tuple tuple) {
      writeNarrow(Tags.TUPLE, tuple.size(), Integer.BYTES);
      for (int field = 0; field < tuple.size(); field++) {
        writeObject(tuple.get(field), depth + 1);
      }
    } else if (value instanceof Bag bag) {
      writeWide(Tags.BAG, bag.size());
      for (Tuple tuple : bag) {
        writeObject(tuple, depth + 1);
      }
    } else if (value instanceof Map<?, ?> map) {
      writeNarrow(Tags.MAP, map.size(), Integer.BYTES);
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        writeObject(entry.getKey(), depth + 1);
        writeObject(entry.getValue(), depth + 1);
      }
    } else {
      writeScalar(value);
    }
  }

  private void writeScalar(Object value) throws IOException {
    if (value instanceof String text) {
      byte[] bytes = text.getBytes(UTF_8);
      writeText(ScalarType.STRING, bytes, 0, bytes.length);
    } else if (value instanceof Bytes bytes) {
      writeSized(Tags.BYTES, bytes.array());
    } else if (value instanceof Integer number) {
      writeWhole(ScalarType.INT, number);
    } else if (value instanceof Long number) {
      writeWhole(ScalarType.LONG, number);
    } else if (value instanceof Boolean flag) {
      writeWhole(ScalarType.BOOLEAN, flag ? 1 : 0);
    } else if (value instanceof Float number) {
      writeReal(ScalarType.FLOAT, number);
    } else if (value instanceof Double number) {
      writeReal(ScalarType.DOUBLE, number);
    } else if (value instanceof Byte number) {
      writeNarrow(Tags.BYTE, number, Byte.BYTES);
    } else if (value instanceof BigInteger number) {
      writeSized(Tags.BIG_INTEGER, number.toByteArray());
    } else if (value instanceof BigDecimal number) {
      writeSized(Tags.BIG_DECIMAL, number.toString().getBytes(UTF_8));
    } else if (value instanceof ZonedDateTime time) {
      writeWide(Tags.DATETIME, time.toInstant().toEpochMilli());
      out.writeBigEndian(time.getOffset().getTotalSeconds() / 60, Short.BYTES);
    } else if (value instanceof WritableComparable<?> writable) {
      out.write(Tags.WRITABLE);
      writeScalar(value.getClass().getName());
      writable.write(new DataOutputStream(out));
    } else {
      throw new SquabException(
          "cannot store the %s %s, which is of no known type"
              .formatted(value.getClass().getName(), SquabException.quote(value)));
    }
  }

  private void writeWhole(ScalarType type, long value) throws IOException {
    if (type == ScalarType.INT) {
      writeNarrow(Tags.INT, (int) value, Integer.BYTES);
    } else if (type == ScalarType.LONG) {
      writeWide(Tags.LONG, value);
    } else {
      writeNarrow(Tags.BOOLEAN, (int) value, Byte.BYTES);
    }
  }

  private void writeReal(ScalarType type, double value) throws IOException {
    if (type == ScalarType.FLOAT) {
      writeNarrow(Tags.FLOAT, Float.floatToIntBits((float) value), Float.BYTES);
    } else {
      writeWide(Tags.DOUBLE, Double.doubleToLongBits(value));
    }
  }

  private void writeText(ScalarType type, byte[] data, int start, int length) throws IOException {
    if (type == ScalarType.STRING && length < LONG_STRING_BYTES) {
      writeNarrow(Tags.STRING, length, Short.BYTES);
    } else {
      writeNarrow(type == ScalarType.STRING ? Tags.LONG_STRING : Tags.BYTES, length, Integer.BYTES);
    }
    out.write(data, start, length);
  }

  private void writeSized(byte tag, byte[] bytes) throws IOException {
    writeNarrow(tag, bytes.length, Integer.BYTES);
    out.write(bytes);
  }

  /** A tag and a number of up to four bytes, in one write. */
  private void writeNarrow(byte tag, int value, int bytes) throws IOException {
    int bits = bytes * Byte.SIZE;
    out.writeBigEndian((long) tag << bits | (value & ~(-1L << bits)), 1 + bytes);
  }

  private void writeWide(byte tag, long value) throws IOException {
    out.write(tag);
    out.writeBigEndian(value, Long.BYTES);
  }
}
