package dev.squab.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.squab.format.avro.AvroLayout;
import dev.squab.format.avro.AvroSink;
import dev.squab.format.avro.AvroSource;
import dev.squab.format.avro.AvroTypes;
import dev.squab.io.Source;
import dev.squab.task.SquabException;
import dev.squab.type.Field;
import dev.squab.type.ScalarType;
import dev.squab.type.Usage;
import dev.squab.value.Bytes;
import dev.squab.value.ListBag;
import dev.squab.value.Tuple;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.apache.avro.Schema;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.util.RandomData;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AvroTest {
  private static final Schema EVERYTHING =
      record(
          """
          {name:i,type:int}, {name:l,type:[long,null]}, {name:f,type:float},
          {name:d,type:[null,double]}, {name:b,type:boolean}, {name:s,type:string},
          {name:y,type:bytes}, {name:n,type:null},
          {name:e,type:{type:enum,name:E,symbols:[A,B]}},
          {name:x,type:{type:fixed,name:X,size:3}},
          {name:p,type:[null,{type:record,name:P,fields:[{name:u,type:int},{name:v,type:string}]}]},
          {name:ps,type:{type:array,items:P}},
          {name:ls,type:{type:array,items:[null,{type:array,items:long}]}},
          {name:m,type:{type:map,values:[string,{type:map,values:P}]}},
          {name:is,type:{type:map,values:{type:array,items:int}}},
          {name:ml,type:{type:map,values:{type:array,items:long}}},
          {name:mix,type:[null,int,string,P]},
          {name:list,type:{type:record,name:L,fields:[{name:next,type:[null,L]}]}}
          """);

  private final FormatRig rig;

  AvroTest(@TempDir Path folder) {
    rig = new FormatRig(folder);
  }

  @ParameterizedTest
  @ValueSource(strings = {"null", "deflate", "snappy", "zstandard", "bzip2"})
  void readsWhatAvroWroteAndWritesWhatAvroReads(String codec) throws IOException {
    List<Object> records = random(60);
    List<Tuple> rows = records.stream().map(record -> (Tuple) valueOf(record)).toList();
    Source source = new AvroSource(write("in", EVERYTHING, codec, records), EVERYTHING);
    assertThat(rig.read(source)).isEqualTo(rows);
    assertThat(rig.read(source, 3001)).isEqualTo(rows);

    FileOutput output = new FileOutput(rig.path("out"), false);
    rig.write(
        new AvroSink(output, EVERYTHING.toString(), false, codec, 1, Map.of()),
        FormatRig.batch(rows));
    assertThat(readWithAvro("out/part-m-00000.avro")).isEqualTo(records);
  }

  @Test
  void readsEachFieldAloneBySkippingTheOthers() throws IOException {
    Source source = new AvroSource(write("in", EVERYTHING, "null", random(40)), EVERYTHING);
    List<Tuple> rows = rig.read(source);
    for (Schema.Field field : EVERYTHING.getFields()) {
      assertThat(rig.read(source.narrow(Usage.ofField(field.pos(), Usage.WHOLE))))
          .extracting(row -> row.get(field.pos()))
          .isEqualTo(rows.stream().map(row -> row.get(field.pos())).toList());
    }
  }

  @Test
  void buildsOnlyTheKeysAndFieldsThatAreUsed() throws IOException {
    Schema schema =
        record(
            """
            {name:m,type:{type:map,values:[string,{type:map,values:int}]}},
            {name:ps,type:{type:array,items:
              {type:record,name:P,fields:[{name:u,type:int},{name:v,type:int}]}}}
            """);
    String file =
        writeJson(
            "in",
            schema,
            "{m:{z:{string:no},a:{map:{k:1,j:2}},b:{string:yes}},ps:[{u:1,v:2},{u:3,v:4}]}",
            "{m:{a:{string:text}},ps:[]}");
    Usage keys =
        Usage.ofKey("a", Usage.ofKey("k", Usage.WHOLE)).union(Usage.ofKey("b", Usage.WHOLE));
    Usage usage = Usage.ofField(0, keys).union(Usage.ofField(1, Usage.ofField(1, Usage.WHOLE)));
    assertThat(rig.show(new AvroSource(file, schema).narrow(usage)))
        .containsExactly("{a={k=1}, b=yes}|{(,2),(,4)}", "{a=text, b=null}|{}");
  }

  @Test
  void skipsTheValuesOfAMapWhoseKeysAloneAreUsed() throws IOException {
    Schema schema =
        record("{name:m,type:{type:map,values:{type:array,items:long}}},{name:i,type:int}");
    Source source = new AvroSource(writeJson("in", schema, "{m:{b:[1,2],a:[]},i:5}"), schema);
    Usage keys = Usage.ofField(0, Usage.KEY_SET).union(Usage.ofField(1, Usage.WHOLE));
    Usage more = keys.union(Usage.ofField(0, Usage.ofKey("b", Usage.WHOLE)));

    assertThat(rig.show(source.narrow(keys))).containsExactly("{a=null, b=null}|5");
    assertThat(rig.show(source.narrow(more))).containsExactly("{a={}, b={(1),(2)}}|5");
  }

  @Test
  void readsAndSkipsNumbersOfEveryLength() throws IOException {
    Schema schema = record("{name:ls,type:{type:array,items:long}},{name:l,type:long}");
    List<Object> records = new ArrayList<>();
    for (int bits = 0; bits < Long.SIZE; bits++) {
      long number = 0xA5C3_96F0_5A3C_690FL >> bits;
      GenericRecord record = new GenericData.Record(schema);
      record.put(0, IntStream.range(0, bits % 11).mapToObj(i -> ~number >> (3 * i)).toList());
      record.put(1, number);
      records.add(record);
    }
    List<Tuple> rows = records.stream().map(record -> (Tuple) valueOf(record)).toList();
    Source source = new AvroSource(write("in", schema, "null", records), schema);

    assertThat(rig.read(source)).isEqualTo(rows);
    assertThat(rig.read(source.narrow(Usage.ofField(1, Usage.WHOLE))))
        .isEqualTo(rows.stream().map(row -> Tuple.of(null, row.get(1))).toList());
  }

  @Test
  void readsBlocksOfManyRecords() throws IOException {
    Schema schema = record("{name:s,type:string},{name:e,type:{type:enum,name:E,symbols:[A,B]}}");
    List<Tuple> rows =
        IntStream.range(0, 30_000)
            .mapToObj(i -> Tuple.of("é" + i, i % 3 == 0 ? "A" : "B"))
            .toList();
    rig.write(new AvroSink(new FileOutput(rig.path("out"), false), schema), FormatRig.batch(rows));
    assertThat(rig.read(new AvroSource(rig.path("out"), schema))).isEqualTo(rows);
  }

  @Test
  void dividesAFileAtEveryByte() throws IOException {
    Schema schema = record("{name:i,type:int}");
    Source source = new AvroSource(writeJson("in", schema, "{i:1}", "{i:2}", "{i:3}"), schema);
    for (int splitBytes = 1; splitBytes < 20; splitBytes++) {
      assertThat(rig.read(source, splitBytes))
          .containsExactly(Tuple.of(1), Tuple.of(2), Tuple.of(3));
    }
  }

  @Test
  void readsOlderFilesAsTheNewerSchema() throws IOException {
    Schema newer =
        record(
            """
            {name:title,aliases:[name],type:[null,string]}, {name:n,type:double},
            {name:tags,type:{type:array,items:string},default:[none]}, {name:extra,type:int}
            """);
    Schema older =
        record("{name:gone,type:{type:map,values:int}},{name:n,type:int},{name:name,type:string}");
    writeJson("in/1", older, "{gone:{a:1},n:7,name:old}");
    writeJson("in/2", newer, "{title:null,n:1.5,tags:[],extra:3}");
    assertThat(rig.show(new AvroSource(rig.path("in"), newer)))
        .containsExactly("old|7.0|{(none)}|null", "null|1.5|{}|3");
    assertThatThrownBy(() -> rig.read(new AvroSource(rig.path("in"), older)))
        .hasMessageStartingWith(rig.path("in/2") + ": its double '1.5' cannot be read as int");
  }

  @ParameterizedTest
  @ValueSource(strings = {"null", "deflate", "snappy"})
  void aFileCutShortIsAnError(String codec) throws IOException {
    Schema schema = record("{name:s,type:string}");
    Path file = Path.of(write("in", schema, codec, parse(schema, "{s:abcdefgh}")));
    long header = Files.size(Path.of(write("empty", schema, codec, List.of())));
    byte[] whole = Files.readAllBytes(file);
    for (int size = 1; size < whole.length; size++) {
      Files.write(file, Arrays.copyOf(whole, size));
      if (size != header) {
        assertThatThrownBy(() -> rig.read(new AvroSource(file.toString(), schema), 50))
            .isInstanceOf(SquabException.class)
            .hasMessageStartingWith(file.toString());
      }
    }
  }

  @Test
  void aDamagedByteInACheckedBlockIsAnError() throws IOException {
    Schema schema = record("{name:s,type:string}");
    Path file = Path.of(write("in", schema, "snappy", parse(schema, "{s:abcdefgh}")));
    byte[] whole = Files.readAllBytes(file);
    long header = Files.size(Path.of(write("empty", schema, "snappy", List.of())));
    for (int at = (int) header; at < whole.length; at++) {
      byte[] damaged = whole.clone();
      damaged[at] ^= 2;
      Files.write(file, damaged);
      assertThatThrownBy(() -> rig.read(new AvroSource(file.toString(), schema)), "byte %d", at)
          .isInstanceOf(SquabException.class)
          .hasMessageStartingWith(file + " is cut short or corrupt");
    }
  }

  @Test
  void makesUpLegalNamesAndNamesAValueThatDoesNotFit() throws IOException {
    Schema schema =
        new AvroLayout()
            .record(
                dev.squab.type.Schema.of(
                    new Field("a::x", ScalarType.INT),
                    new Field("a__x", ScalarType.STRING),
                    new Field("$2", ScalarType.UNTYPED)),
                "row",
                null);
    assertThat(schema.getFields())
        .extracting(Schema.Field::name)
        .containsExactly("a__x", "a__x_1", "row_2");
    AvroSink sink = new AvroSink(new FileOutput(rig.path("out"), false), schema);
    assertThatThrownBy(() -> rig.write(sink, FormatRig.batch(List.of(Tuple.of("one", "", null)))))
        .hasMessage(
            "cannot store a row as Avro: in a__x, the value 'one' is not an Avro null or int");
  }

  /** JSON, given without the quotes around its words. */
  private static String json(String bare) {
    return bare.replaceAll("[A-Za-z]+", "\"$0\"");
  }

  private static Schema record(String fields) {
    return AvroTypes.parse(json("{type:record,name:R,fields:[" + fields + "]}"));
  }

  private static List<Object> random(int count) {
    return StreamSupport.stream(new RandomData(EVERYTHING, count, 4, true).spliterator(), false)
        .toList();
  }

  private static List<Object> parse(Schema schema, String... records) throws IOException {
    List<Object> parsed = new ArrayList<>();
    for (String record : records) {
      String text = json(record).replace("\"null\"", "null");
      parsed.add(
          new GenericDatumReader<>(schema)
              .read(null, DecoderFactory.get().jsonDecoder(schema, text)));
    }
    return parsed;
  }

  private String writeJson(String name, Schema schema, String... records) throws IOException {
    return write(name, schema, "null", parse(schema, records));
  }

  /** Each record gets a block of its own. */
  private String write(String name, Schema schema, String codec, List<Object> records)
      throws IOException {
    String path = rig.file(name, "");
    try (DataFileWriter<Object> file = new DataFileWriter<>(new GenericDatumWriter<>())) {
      file.setCodec(CodecFactory.fromString(codec)).create(schema, new File(path));
      for (Object record : records) {
        file.append(record);
        file.sync();
      }
    }
    return path;
  }

  private List<Object> readWithAvro(String name) throws IOException {
    try (DataFileReader<Object> file =
        new DataFileReader<>(new File(rig.path(name)), new GenericDatumReader<>())) {
      return StreamSupport.stream(file.spliterator(), false).toList();
    }
  }

  private static @Nullable Object valueOf(@Nullable Object avro) {
    if (avro instanceof GenericRecord record) {
      return Tuple.of(
          record.getSchema().getFields().stream().map(f -> valueOf(record.get(f.pos()))).toArray());
    }
    if (avro instanceof List<?> items) {
      return new ListBag(
          items.stream()
              .map(item -> valueOf(item) instanceof Tuple tuple ? tuple : Tuple.of(valueOf(item)))
              .toList());
    }
    if (avro instanceof Map<?, ?> entries) {
      Map<String, @Nullable Object> map = new HashMap<>();
      entries.forEach((key, value) -> map.put(key.toString(), valueOf(value)));
      return map;
    }
    if (avro instanceof ByteBuffer bytes) {
      byte[] copy = new byte[bytes.remaining()];
      bytes.duplicate().get(copy);
      return new Bytes(copy);
    }
    if (avro instanceof GenericData.Fixed fixed) {
      return new Bytes(fixed.bytes());
    }
    return avro instanceof CharSequence || avro instanceof GenericData.EnumSymbol
        ? avro.toString()
        : avro;
  }
}
