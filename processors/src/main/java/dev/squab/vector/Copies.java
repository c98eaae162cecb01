package dev.squab.vector;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.type.ScalarType;
import dev.squab.value.Bag;
import dev.squab.value.Bytes;
import dev.squab.value.ListBag;
import dev.squab.value.Tuple;

/** Takes rows and objects apart, and appends the parts to a builder. */
final class Copies {
  private Copies() {}

  static void appendRow(Vector source, int row, VectorBuilder target) {
    if (source.isNull(row)) {
      target.appendNull();
    } else if (source instanceof BytesVector bytes) {
      target.appendBytes(bytes.type(), bytes.data(), bytes.starts()[row], bytes.lengths()[row]);
    } else if (source instanceof LongVector values) {
      target.appendLong(values.type(), values.values()[row]);
    } else if (source instanceof DoubleVector values) {
      target.appendDouble(values.type(), values.values()[row]);
    } else if (source instanceof TupleVector tuples) {
      VectorBuilder[] fields = target.beginTuple(tuples.width(row));
      for (int i = 0; i < tuples.width(row); i++) {
        appendRow(tuples.field(i), row, fields[i]);
      }
      target.endTuple();
    } else if (source instanceof BagVector bags) {
      appendElements(bags, row, target.beginBag());
      target.endBag();
    } else if (source instanceof EntryVector maps) {
      maps.copy(row, target);
    } else {
      target.append(source.get(row));
    }
  }

  static void appendElements(BagVector bags, int row, VectorBuilder elements) {
    for (int i = 0; i < bags.lengths()[row]; i++) {
      appendRow(bags.elements(), bags.starts()[row] + i, elements);
    }
  }

  /** Returns false, and appends nothing, for a value that has to stay an object. */
  static boolean appendUnboxed(Object value, VectorBuilder target) {
    if (value instanceof String text) {
      byte[] encoded = text.getBytes(UTF_8);
      target.appendBytes(ScalarType.STRING, encoded, 0, encoded.length);
    } else if (value instanceof Bytes bytes) {
      target.appendBytes(ScalarType.UNTYPED, bytes.array(), 0, bytes.array().length);
    } else if (value instanceof Integer number) {
      target.appendLong(ScalarType.INT, number);
    } else if (value instanceof Long number) {
      target.appendLong(ScalarType.LONG, number);
    } else if (value instanceof Double number) {
      target.appendDouble(ScalarType.DOUBLE, number);
    } else if (value instanceof Float number) {
      target.appendDouble(ScalarType.FLOAT, number);
    } else if (value instanceof Boolean flag) {
      target.appendLong(ScalarType.BOOLEAN, flag ? 1 : 0);
    } else if (value instanceof Tuple tuple) {
      VectorBuilder[] fields = target.beginTuple(tuple.size());
      for (int i = 0; i < tuple.size(); i++) {
        fields[i].append(tuple.get(i));
      }
      target.endTuple();
    } else if (value instanceof ListBag bag) {
      appendBag(bag, target);
    } else {
      return false;
    }
    return true;
  }

  static void appendBag(Bag bag, VectorBuilder target) {
    VectorBuilder elements = target.beginBag();
    for (Tuple tuple : bag) {
      elements.append(tuple);
    }
    target.endBag();
  }
}
