package dev.squab.format.avro;

import dev.squab.type.ScalarType;
import dev.squab.vector.BagVector;
import dev.squab.vector.BytesVector;
import dev.squab.vector.DoubleVector;
import dev.squab.vector.LongVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import java.io.IOException;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.io.Encoder;

/**
 * Writes the rows of one vector. Where the vector is of the schema's own type no object is made;
 * all else is left to {@link ValueEncoder}.
 */
@FunctionalInterface
interface VectorEncoder {
  void write(int row, Encoder out) throws IOException;

  static VectorEncoder of(Schema schema, Vector vector) {
    VectorEncoder boxed = (row, out) -> ValueEncoder.write(schema, vector.get(row), out);
    Schema present = AvroTypes.withoutNull(schema);
    VectorEncoder direct = direct(present, vector, boxed);
    if (direct == boxed) {
      return boxed;
    }
    int branch = schema.isUnion() ? schema.getTypes().indexOf(present) : -1;
    return (row, out) -> {
      if (vector.isNull(row)) {
        boxed.write(row, out);
      } else {
        if (branch >= 0) {
          out.writeIndex(branch);
        }
        direct.write(row, out);
      }
    };
  }

  private static VectorEncoder direct(Schema schema, Vector vector, VectorEncoder otherwise) {
    Schema.Type type = schema.getType();
    if (vector instanceof LongVector longs && longs.type() == AvroTypes.scalarOf(type)) {
      long[] values = longs.values();
      return type == Schema.Type.BOOLEAN
          ? (row, out) -> out.writeBoolean(values[row] != 0)
          : (row, out) -> out.writeLong(values[row]);
    }
    if (vector instanceof DoubleVector doubles && doubles.type() == AvroTypes.scalarOf(type)) {
      double[] values = doubles.values();
      return type == Schema.Type.FLOAT
          ? (row, out) -> out.writeFloat((float) values[row])
          : (row, out) -> out.writeDouble(values[row]);
    }
    if (vector instanceof BytesVector bytes
        && (type == Schema.Type.BYTES
            || (type == Schema.Type.STRING && bytes.type() == ScalarType.STRING))) {
      return (row, out) -> out.writeBytes(bytes.data(), bytes.starts()[row], bytes.lengths()[row]);
    }
    if (vector instanceof BagVector bags && type == Schema.Type.ARRAY) {
      return array(of(schema.getElementType(), bags.elements()), bags);
    }
    if (vector instanceof TupleVector tuples
        && type == Schema.Type.RECORD
        && tuples.fieldCount() <= schema.getFields().size()) {
      return record(schema.getFields(), tuples);
    }
    return otherwise;
  }

  private static VectorEncoder array(VectorEncoder items, BagVector bags) {
    return (row, out) -> {
      out.setItemCount(bags.lengths()[row]);
      for (int i = 0; i < bags.lengths()[row]; i++) {
        items.write(bags.starts()[row] + i, out);
      }
      out.writeArrayEnd();
    };
  }

  private static VectorEncoder record(List<Schema.Field> fields, TupleVector tuples) {
    VectorEncoder[] encoders = new VectorEncoder[fields.size()];
    for (int i = 0; i < encoders.length; i++) {
      encoders[i] = of(fields.get(i).schema(), tuples.field(i));
    }
    return (row, out) -> {
      for (int i = 0; i < encoders.length; i++) {
        try {
          encoders[i].write(row, out);
        } catch (Mismatch e) {
          throw ValueEncoder.within(fields.get(i), e);
        }
      }
    };
  }
}
