package dev.squab.pig.bridge;

import dev.squab.function.Kernel;
import dev.squab.function.Purity;
import dev.squab.function.ScalarFunction;
import dev.squab.task.SquabException;
import dev.squab.task.Tally;
import dev.squab.task.TaskContext;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import dev.squab.type.Usage;
import dev.squab.vector.BagVector;
import dev.squab.vector.BytesVector;
import dev.squab.vector.DoubleVector;
import dev.squab.vector.EntryVector;
import dev.squab.vector.LongVector;
import dev.squab.vector.NullVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.pig.EvalFunc;
import org.apache.pig.LoadCaster;
import org.apache.pig.LoadFunc;
import org.apache.pig.ResourceSchema.ResourceFieldSchema;
import org.apache.pig.StreamToPig;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Reads raw bytes as a type, by the caster of the loader that they came from. It looks inside
 * tuples, bags and maps, and leaves every value that is not raw bytes for an ordinary cast.
 */
record Decoder(UserClass loader, Type target, Usage usage) implements ScalarFunction {
  @Override
  public ScalarFunction narrow(Usage narrower) {
    return new Decoder(loader, target, narrower);
  }

  @Override
  public String name() {
    return "(" + target + ") by " + loader.name();
  }

  @Override
  public Type type() {
    return ScalarType.UNTYPED;
  }

  @Override
  public Purity purity() {
    return Purity.DETERMINISTIC;
  }

  @Override
  public Kernel open(TaskContext context) throws IOException {
    CallSite site = new CallSite(loader, context);
    LoadCaster caster =
        Failures.call(loader.name() + " has no caster", () -> Optional.ofNullable(newCaster()))
            .orElse(null);
    ResourceFieldSchema field = PigTypes.resourceField(target);
    Tally refused = context.tally(name(), "refused by the caster");
    return arguments -> {
      site.enter();
      refused.saw(arguments.size());
      if (lacksRawBytes(arguments.column(0))) {
        return arguments.column(0);
      }
      VectorBuilder results = new VectorBuilder(arguments.size());
      for (int row = 0; row < arguments.size(); row++) {
        Object value = PigValues.toPig(arguments.column(0), row);
        try {
          PigValues.append(results, decode(value, field, caster), usage);
        } catch (ExecException e) {
          // How a caster says that it reads no value at all, as BinStorage's does.
          throw Failures.of(CallSite.failedOn(name(), value), e);
        } catch (IOException e) {
          refused.add(() -> CallSite.abridge(value, 0));
          results.appendNull();
        } catch (RuntimeException | LinkageError e) {
          throw Failures.of(CallSite.failedOn(name(), value), e);
        }
      }
      return results.build();
    };
  }

  /** Whether a vector's kind alone shows that there is nothing to decode. */
  private static boolean lacksRawBytes(Vector values) {
    if (values instanceof TupleVector tuples) {
      return IntStream.range(0, tuples.fieldCount()).allMatch(i -> lacksRawBytes(tuples.field(i)));
    } else if (values instanceof BagVector bags) {
      return lacksRawBytes(bags.elements());
    } else if (values instanceof BytesVector bytes) {
      return bytes.type() == ScalarType.STRING;
    } else if (values instanceof EntryVector maps) {
      return lacksRawBytes(maps.values());
    }
    return values instanceof LongVector
        || values instanceof DoubleVector
        || values instanceof NullVector;
  }

  private @Nullable LoadCaster newCaster() throws IOException {
    Object instance = loader.instantiate(Object.class);
    if (instance instanceof LoadFunc function) {
      return function.getLoadCaster();
    } else if (instance instanceof StreamToPig deserializer) {
      return deserializer.getLoadCaster();
    }
    return instance instanceof EvalFunc<?> function ? function.getLoadCaster() : null;
  }

  private @Nullable Object decode(
      @Nullable Object value, ResourceFieldSchema field, @Nullable LoadCaster caster)
      throws IOException {
    if (value instanceof DataByteArray bytes && field.getType() != DataType.BYTEARRAY) {
      if (caster == null) {
        throw new SquabException(loader.name() + " gives raw bytes, but has no caster for them");
      }
      return cast(bytes.get(), field, caster);
    }
    if (field.getSchema() == null) {
      return value;
    }
    ResourceFieldSchema[] parts = field.getSchema().getFields();
    if (value instanceof Tuple tuple && field.getType() == DataType.TUPLE) {
      for (int i = 0; i < Math.min(parts.length, tuple.size()); i++) {
        tuple.set(i, decode(tuple.get(i), parts[i], caster));
      }
    } else if (value instanceof DataBag bag && field.getType() == DataType.BAG) {
      List<Tuple> tuples = new ArrayList<>();
      for (Tuple tuple : bag) {
        tuples.add((Tuple) decode(tuple, parts[0], caster));
      }
      return LoadedBag.of(tuples);
    } else if (value instanceof Map<?, ?> map && field.getType() == DataType.MAP) {
      Map<Object, @Nullable Object> decoded = new LinkedHashMap<>();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        decoded.put(entry.getKey(), decode(entry.getValue(), parts[0], caster));
      }
      return decoded;
    }
    return value;
  }

  private static @Nullable Object cast(byte[] bytes, ResourceFieldSchema field, LoadCaster caster)
      throws IOException {
    return switch (field.getType()) {
      case DataType.BOOLEAN -> caster.bytesToBoolean(bytes);
      case DataType.INTEGER -> caster.bytesToInteger(bytes);
      case DataType.LONG -> caster.bytesToLong(bytes);
      case DataType.FLOAT -> caster.bytesToFloat(bytes);
      case DataType.DOUBLE -> caster.bytesToDouble(bytes);
      case DataType.CHARARRAY -> caster.bytesToCharArray(bytes);
      case DataType.DATETIME -> caster.bytesToDateTime(bytes);
      case DataType.BIGINTEGER -> caster.bytesToBigInteger(bytes);
      case DataType.BIGDECIMAL -> caster.bytesToBigDecimal(bytes);
      case DataType.TUPLE -> caster.bytesToTuple(bytes, field);
      case DataType.BAG -> caster.bytesToBag(bytes, field);
      default -> caster.bytesToMap(bytes, field);
    };
  }
}
