package dev.squab.format.avro;

import dev.squab.task.SquabException;
import dev.squab.type.ScalarType;
import dev.squab.type.Usage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.EncoderFactory;
import org.jspecify.annotations.Nullable;

/**
 * Makes the decoder that reads a file's schema as the reader's, as far as it is used. It follows
 * Avro's rules but asks for less: records' names need not match, a field that the file lacks is
 * null unless it has a default, any value may be null, and a number may be read as a string.
 */
final class Resolver {
  private static final List<Schema.Type> WIDENING =
      List.of(Schema.Type.INT, Schema.Type.LONG, Schema.Type.FLOAT, Schema.Type.DOUBLE);

  private record Pair(String written, String wanted, Usage usage) {}

  /** Records, each resolved once; one that is still being resolved has a stand-in. */
  private final Map<Pair, Decoder> records = new HashMap<>();

  private Resolver() {}

  static ItemDecoder rows(Schema written, Schema wanted, Usage usage) {
    return new Resolver().items(written, wanted, usage);
  }

  private ItemDecoder items(Schema written, Schema wanted, Usage usage) {
    Schema present = AvroTypes.withoutNull(wanted);
    if (present.getType() == Schema.Type.RECORD) {
      return ItemDecoder.ofRecords(resolve(written, wanted, usage), present.getFields().size());
    }
    Usage value = usage.field(0);
    return ItemDecoder.ofValues(value == null ? unused(written) : resolve(written, wanted, value));
  }

  private Decoder unused(Schema written) {
    return new UnusedDecoder(skipper(written));
  }

  private RecordDecoder.Step step(Schema written, Schema wanted, int position, Usage tuple) {
    Usage usage = tuple.field(position);
    return usage == null
        ? new RecordDecoder.Step(skipper(written), RecordDecoder.SKIPPED)
        : new RecordDecoder.Step(resolve(written, wanted, usage), position);
  }

  private Decoder skipper(Schema written) {
    return resolve(written, written, Usage.WHOLE);
  }

  private Decoder resolve(Schema written, Schema choices, Usage usage) {
    if (written.isUnion()) {
      return new UnionDecoder(
          written.getTypes().stream()
              .map(branch -> resolve(branch, choices, usage))
              .toArray(Decoder[]::new));
    }
    if (written.getType() == Schema.Type.NULL) {
      return ConstantDecoder.NULL;
    }
    Schema wanted = choose(written, choices);
    if (wanted == null) {
      // Only a value that is really there is an error: a branch may never be used.
      return new MappedDecoder(skipper(written), refuse(written, choices));
    }
    ScalarType scalar = AvroTypes.scalarOf(wanted.getType());
    return switch (written.getType()) {
      case RECORD -> record(written, wanted, usage);
      case ARRAY ->
          new ArrayDecoder(items(written.getElementType(), wanted.getElementType(), usage));
      case MAP -> map(written.getValueType(), wanted.getValueType(), usage);
      case ENUM -> new EnumDecoder(symbols(written, wanted));
      case FIXED -> new BytesDecoder(written.getFixedSize(), scalar);
      case STRING, BYTES -> new BytesDecoder(BytesDecoder.ANY_SIZE, scalar);
      default ->
          scalar == ScalarType.STRING
              ? new MappedDecoder(skipper(written), Object::toString)
              : new NumberDecoder(written.getType(), scalar);
    };
  }

  private Decoder map(Schema written, Schema wanted, Usage usage) {
    if (usage.whole()) {
      return new MapDecoder(usage.keysOnly() ? unused(written) : resolve(written, wanted, usage));
    }
    List<String> keys = List.copyOf(usage.keys().keySet());
    Decoder[] values =
        keys.stream()
            .map(key -> resolve(written, wanted, Objects.requireNonNull(usage.key(key))))
            .toArray(Decoder[]::new);
    return new KeysDecoder(keys, values, skipper(written));
  }

  private Decoder record(Schema written, Schema wanted, Usage usage) {
    // The file's and the reader's records may share a name and yet differ.
    Pair pair =
        new Pair(written.getFullName(), written.equals(wanted) ? "" : wanted.getFullName(), usage);
    Decoder known = records.get(pair);
    if (known != null) {
      return known;
    }
    RecursiveDecoder standIn = new RecursiveDecoder();
    records.put(pair, standIn);
    Decoder decoder = new RecordDecoder(steps(written, wanted, usage), wanted.getFields().size());
    standIn.become(decoder);
    records.put(pair, decoder);
    return decoder;
  }

  private List<RecordDecoder.Step> steps(Schema written, Schema wanted, Usage usage) {
    List<RecordDecoder.Step> steps = new ArrayList<>();
    Set<Integer> filled = new HashSet<>();
    for (Schema.Field field : written.getFields()) {
      Schema.Field target = fieldFor(field.name(), written, wanted);
      steps.add(
          target != null && filled.add(target.pos())
              ? step(field.schema(), target.schema(), target.pos(), usage)
              : new RecordDecoder.Step(skipper(field.schema()), RecordDecoder.SKIPPED));
    }
    for (Schema.Field field : wanted.getFields()) {
      if (!filled.contains(field.pos()) && field.hasDefaultValue()) {
        steps.add(new RecordDecoder.Step(new ConstantDecoder(defaultOf(field)), field.pos()));
      }
    }
    return steps;
  }

  private static Schema.@Nullable Field fieldFor(String name, Schema written, Schema wanted) {
    Schema.Field named = wanted.getField(name);
    return named != null
        ? named
        : wanted.getFields().stream()
            .filter(field -> field.aliases().contains(name))
            .filter(field -> written.getField(field.name()) == null)
            .findFirst()
            .orElse(null);
  }

  /** A default is read like any value, from the bytes that Avro writes for it. */
  private static @Nullable Object defaultOf(Schema.Field field) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      new GenericDatumWriter<>(field.schema())
          .write(
              GenericData.get().getDefaultValue(field),
              EncoderFactory.get().directBinaryEncoder(bytes, null));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Cursor cursor = new Cursor();
    cursor.reset(bytes.toByteArray(), bytes.size());
    return new Resolver().skipper(field.schema()).read(cursor);
  }

  private static List<String> symbols(Schema written, Schema wanted) {
    String fallback = wanted.getType() == Schema.Type.ENUM ? wanted.getEnumDefault() : null;
    return written.getEnumSymbols().stream()
        .map(symbol -> fallback == null || wanted.hasEnumSymbol(symbol) ? symbol : fallback)
        .toList();
  }

  /** The branch that suits a written type best: the same name, the same type, or one that fits. */
  private static @Nullable Schema choose(Schema written, Schema choices) {
    List<Schema> branches = choices.isUnion() ? choices.getTypes() : List.of(choices);
    Schema best = null;
    int bestRank = 0;
    for (Schema branch : branches) {
      int rank = rank(written, branch);
      if (rank > bestRank) {
        best = branch;
        bestRank = rank;
      }
    }
    return best;
  }

  private static int rank(Schema written, Schema wanted) {
    Schema.Type from = written.getType();
    Schema.Type to = wanted.getType();
    if (from == to) {
      return written.getFullName().equals(wanted.getFullName()) ? 4 : 3;
    }
    if (WIDENING.contains(from)) {
      return WIDENING.indexOf(to) > WIDENING.indexOf(from) ? 2 : to == Schema.Type.STRING ? 1 : 0;
    }
    boolean fits =
        switch (from) {
          case STRING, FIXED -> to == Schema.Type.BYTES;
          case BYTES, ENUM -> to == Schema.Type.STRING;
          default -> false;
        };
    return fits ? 2 : 0;
  }

  private static UnaryOperator<Object> refuse(Schema written, Schema wanted) {
    return value -> {
      throw new Mismatch(
          "its %s %s cannot be read as %s; give a schema that fits every file"
              .formatted(written.getName(), SquabException.quote(value), wanted.getName()));
    };
  }
}
