package dev.squab.pig.builtin;

import static dev.squab.type.ScalarType.BIG_DECIMAL;
import static dev.squab.type.ScalarType.BIG_INTEGER;
import static dev.squab.type.ScalarType.BOOLEAN;
import static dev.squab.type.ScalarType.DATETIME;
import static dev.squab.type.ScalarType.DOUBLE;
import static dev.squab.type.ScalarType.FLOAT;
import static dev.squab.type.ScalarType.INT;
import static dev.squab.type.ScalarType.LONG;
import static dev.squab.type.ScalarType.STRING;
import static dev.squab.type.ScalarType.UNTYPED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.squab.builtin.Casts;
import dev.squab.builtin.Texts;
import dev.squab.function.ScalarFunction;
import dev.squab.pig.bridge.PigTypes;
import dev.squab.task.Origin;
import dev.squab.task.Warning;
import dev.squab.type.BagType;
import dev.squab.type.MapType;
import dev.squab.type.ScalarType;
import dev.squab.type.TupleType;
import dev.squab.type.Type;
import dev.squab.type.Usage;
import dev.squab.value.Bag;
import dev.squab.value.Bytes;
import dev.squab.value.Tuple;
import dev.squab.vector.Batch;
import dev.squab.vector.BytesVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.apache.pig.ResourceSchema.ResourceFieldSchema;
import org.apache.pig.builtin.Utf8StorageConverter;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.impl.util.CastUtils;
import org.apache.pig.impl.util.StorageUtil;
import org.jspecify.annotations.Nullable;

/** Text is read as Pig's caster reads it, and written as PigStorage writes it. */
@PropertyDefaults(tries = 400, edgeCases = EdgeCasesMode.NONE)
class TextTest {
  private static final List<Type> NESTED =
      List.of(
          TupleType.ANY,
          BagType.ANY,
          MapType.ANY,
          new MapType(INT),
          new MapType(MapType.ANY),
          new MapType(new BagType(Samples.tuple(INT))),
          Samples.tuple(INT, STRING, UNTYPED),
          Samples.tuple(Samples.tuple(LONG, BOOLEAN), MapType.ANY),
          new BagType(Samples.tuple(MapType.ANY)),
          new BagType(Samples.tuple(DOUBLE, new BagType(Samples.tuple(STRING)))));

  record Sample(Type type, List<?> values) {}

  @Property(seed = "1", tries = 1000)
  void scalarsAreReadAsPigReadsThem(@ForAll("scalarTexts") Sample column) throws IOException {
    checkReading(column);
  }

  @Property(seed = "1", tries = 1000)
  void nestedValuesAreReadAsPigReadsThem(@ForAll("nestedTexts") Sample column) throws IOException {
    checkReading(column);
  }

  @Property(seed = "1")
  void aNarrowedCastGetsTheUsedPartsRight(@ForAll("nestedTexts") Sample column) throws IOException {
    Usage key =
        Usage.ofKey("a", Usage.WHOLE)
            .union(Usage.ofKey("éb", Usage.WHOLE))
            .union(Usage.ofKey("ab", Usage.OUTLINE));
    for (Usage usage :
        List.of(Usage.OUTLINE, key, Usage.ofField(0, key), Usage.ofField(1, Usage.WHOLE))) {
      ScalarFunction cast = Casts.to(column.type(), "column");
      Vector whole = new Kernels().apply(cast, Kernels.column(column.values()));
      Vector narrow = new Kernels().apply(cast.narrow(usage), Kernels.column(column.values()));
      for (int row = 0; row < whole.size(); row++) {
        assertThat(used(narrow.get(row), usage)).isEqualTo(used(whole.get(row), usage));
      }
    }
  }

  @Property(seed = "1")
  void valuesAreWrittenAsPigWritesThem(@ForAll("values") Sample column) throws IOException {
    BytesVector texts = Texts.of(Kernels.column(column.values()));
    for (int row = 0; row < texts.size(); row++) {
      assertThat(texts.isNull(row) ? "" : texts.string(row))
          .isEqualTo(written(column.values().get(row)));
    }
  }

  /** The printer does not ask the JDK about these, so they are tried far more densely. */
  @Example
  void shortDecimalsAreWrittenAsTheJdkWritesThem() {
    long stride = Long.getLong("stride", 101);
    Random random = new Random(1);
    for (long cents = 0; cents < 1_000_000; cents += stride) {
      float narrow = (float) (cents / 100.0);
      double wide =
          BigDecimal.valueOf(random.nextLong(1L << random.nextInt(1, 44)), random.nextInt(7))
              .doubleValue();
      double power = Math.scalb(1.0, (int) (cents % 40) - 12);
      Vector values =
          new Batch(1, Vectors.of(narrow), Vectors.of(wide), Vectors.of(power)).asTuples();
      assertThat(Texts.of(values).string(0))
          .isEqualTo("(" + narrow + "," + wide + "," + power + ")");
    }
  }

  @Example
  void aNumberTooLongToComputeWithIsRefused() {
    assertThatThrownBy(
            () -> new Kernels().apply(Casts.to(BIG_DECIMAL, "n"), Vectors.of("1e999999999")))
        .hasMessage("a number of more than 100000 digits: '1e999999999'");
  }

  @Example
  void misfitsAreCountedUnderTheColumnsName() throws IOException {
    Kernels kernels = new Kernels();
    Vector texts = Vectors.of(Bytes.of("7"), Bytes.of("seven"), null, Bytes.of("3000000000"));

    kernels.apply(Casts.to(INT, "age"), texts);

    assertThat(kernels.context.warnings())
        .containsExactly(
            new Warning(
                Origin.UNKNOWN, "age", "not an int", 2, 4, List.of("'seven'", "'3000000000'")));
  }

  @Example
  void aTimeWithoutAnOffsetIsInTheJobsZone() throws IOException {
    Kernels kernels = new Kernels();
    kernels.context.configuration().set(Casts.TIME_ZONE, "Asia/Tokyo");
    Vector texts = Vectors.of("2020-01-02", "2020-01-02T03", "2020-01-02T03:00-01:00");

    Vector times = kernels.apply(Casts.to(DATETIME, "time"), texts);

    assertThat(IntStream.range(0, 3).mapToObj(Texts.of(times)::string))
        .containsExactly(
            "2020-01-02T00:00:00.000+09:00",
            "2020-01-02T03:00:00.000+09:00",
            "2020-01-02T03:00:00.000-01:00");
  }

  @Provide
  Arbitrary<Sample> scalarTexts() {
    Arbitrary<DataByteArray> anyBytes =
        Arbitraries.of(0x41, 0x80, 0xBF, 0xC0, 0xC3, 0xE0, 0xED, 0xA0, 0xF0, 0x90, 0xF4)
            .map(Integer::byteValue)
            .array(byte[].class)
            .ofMaxSize(10)
            .map(DataByteArray::new);
    return Arbitraries.oneOf(
        Arbitraries.of(INT, LONG, FLOAT, DOUBLE, BIG_INTEGER, BIG_DECIMAL)
            .flatMap(type -> columns(type, Samples.bytes(Samples.numerals()))),
        Arbitraries.of(INT, LONG, FLOAT, DOUBLE)
            .flatMap(type -> columns(type, Samples.bytes(Samples.numerals()))),
        Arbitraries.oneOf(
            columns(BOOLEAN, Samples.bytes(Samples.joined("true~FALSE~1~ ", 2))),
            columns(DATETIME, Samples.bytes(Samples.dateTexts("yyyy-MM-dd HH:mm:ss"))),
            columns(STRING, anyBytes)));
  }

  /** Well-formed text, the same with a piece spliced in, and jumbles of brackets. */
  @Provide
  Arbitrary<Sample> nestedTexts() {
    String pieces = "(~)~(~)~{~}~[~]~,~,~#~a#~é#~1~x~ ";
    Arbitrary<String> maps =
        Samples.joined("a#1,~a#,~b#xa,~éb#22,~ab#3333333,~ba#a,~aa#é,~#~,~a", 7)
            .map(entries -> "[" + entries + "b#]");
    return Arbitraries.of(NESTED)
        .flatMap(
            type -> {
              Arbitrary<String> sound =
                  Arbitraries.oneOf(
                      Samples.of(type).map(TextTest::written),
                      maps,
                      maps.map(map -> "{(" + map + ")}"));
              Arbitrary<String> spliced =
                  Combinators.combine(
                          sound, Arbitraries.integers().between(0, 40), Samples.joined(pieces, 2))
                      .as(
                          (text, at, piece) ->
                              new StringBuilder(text).insert(at % text.length(), piece).toString());
              return columns(
                  type,
                  Samples.bytes(Arbitraries.oneOf(sound, spliced, Samples.joined(pieces, 12))));
            });
  }

  @Provide
  Arbitrary<Sample> values() {
    return Arbitraries.<Type>oneOf(
            Arbitraries.of(NESTED), Arbitraries.of(ScalarType.class), Arbitraries.of(FLOAT, DOUBLE))
        .flatMap(type -> columns(type, Samples.of(type)));
  }

  private static Arbitrary<Sample> columns(Type type, Arbitrary<?> values) {
    return Samples.orNull(values)
        .list()
        .ofMinSize(1)
        .ofMaxSize(16)
        .map(all -> new Sample(type, all));
  }

  private static void checkReading(Sample column) throws IOException {
    Vector results =
        new Kernels().apply(Casts.to(column.type(), "column"), Kernels.column(column.values()));
    for (int row = 0; row < results.size(); row++) {
      DataByteArray text = (DataByteArray) column.values().get(row);
      assertThat(Kernels.describe(results.get(row)))
          .as("'%s' as %s", text, column.type())
          .isEqualTo(Kernels.describePig(text == null ? null : read(text, column.type())));
    }
  }

  /** Pig's answer, but null where it fails, or clamps a number that does not fit. */
  private static @Nullable Object read(DataByteArray text, Type type) {
    ResourceFieldSchema field = PigTypes.resourceField(type);
    try {
      Object value =
          CastUtils.convertToType(new Utf8StorageConverter(), text.get(), field, field.getType());
      return Samples.isClamped(text.toString(), value) ? null : value;
    } catch (IOException | RuntimeException e) {
      return null;
    }
  }

  private static String written(@Nullable Object value) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      StorageUtil.putField(out, value);
    } catch (IOException e) {
      throw new java.io.UncheckedIOException(e);
    }
    return out.toString(UTF_8);
  }

  private static String used(@Nullable Object value, Usage usage) {
    List<String> parts = new ArrayList<>();
    if (value == null || usage.whole()) {
      return Kernels.describe(value);
    } else if (value instanceof Bag bag) {
      bag.forEach(tuple -> parts.add(used(tuple, usage)));
    } else if (value instanceof Tuple tuple) {
      usage.fields().forEach((field, inner) -> parts.add(used(tuple.get(field), inner)));
    } else if (value instanceof Map<?, ?> map) {
      usage.keys().forEach((key, inner) -> parts.add(used(map.get(key), inner)));
    }
    return parts.toString();
  }
}
