package dev.squab.pig.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.DecoderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AvroStorageTest {
  private static final String PIGGYBANK = "org.apache.pig.piggybank.storage.avro.AvroStorage";

  private final Path folder;

  AvroStorageTest(@TempDir Path folder) {
    this.folder = folder;
  }

  @ParameterizedTest
  @ValueSource(strings = {"AvroStorage", PIGGYBANK})
  void readsMapsOfUnionsAndStoresJoinedNames(String storage) throws IOException {
    write(
        "in/day/1",
        """
        {'name':'id','type':'long'},
        {'name':'data','type':{'type':'map','values':
          ['string',{'type':'map','values':{'type':'array','items':'int'}}]}}
        """,
        "{'id':1,'data':{'dvc':{'string':'a'},'use':{'map':{'app':[7,8]}}}}");
    Map<String, List<String>> outputs =
        StorageScripts.run(
            folder,
            """
            DEFINE Avro %s();
            a = LOAD '$DIR/in' USING Avro();
            b = FOREACH a GENERATE id, (chararray) data#'dvc' AS dvc, data#'use' AS use:map[];
            c = FOREACH b GENERATE id, (bag{tuple(int)}) use#'app' AS times:{(time:int)};
            d = FOREACH b GENERATE id, dvc;
            e = JOIN c BY id, d BY id;
            STORE e INTO '$DIR/joined' USING Avro();
            EXEC;
            f = LOAD '$DIR/joined' USING Avro();
            g = FOREACH f GENERATE d__dvc, c__id, SUM(c__times.time);
            STORE g INTO '$OUT/g';
            """
                .formatted(storage));
    assertThat(outputs.get("g")).containsExactly("a\t1\t15");
  }

  @Test
  void mergesSchemasAndSkipsBadFilesWhenAsked() throws IOException {
    write("in/1", "{'name':'a','type':'int'},{'name':'b','type':'int'}", "{'a':1,'b':2}");
    write(
        "in/2",
        "{'name':'c','type':'string','default':'none'},{'name':'a','type':'double'}",
        "{'c':'x','a':0.5}");
    Files.writeString(folder.resolve("in/3"), "junk");
    Map<String, List<String>> outputs =
        StorageScripts.run(
            folder,
            """
            a = LOAD '$DIR/in' USING %s('multiple_schemas', 'ignore_bad_files');
            STORE a INTO '$OUT/a';
            """
                .formatted(PIGGYBANK));
    assertThat(outputs.get("a")).containsExactlyInAnyOrder("1.0\t2\tnone", "0.5\t\tx");
  }

  @Test
  void piggybankLoadsWhatTheSameScriptStores() throws IOException {
    Files.writeString(folder.resolve("in"), "1\ta\n");
    Files.createDirectory(folder.resolve("empty"));
    Map<String, List<String>> outputs =
        StorageScripts.run(
            folder,
            """
            a = LOAD '$DIR/in' AS (n:int, s:chararray);
            STORE a INTO '$DIR/avro' USING %1$s();
            b = LOAD '$DIR/avro' USING %1$s();
            c = LOAD '$DIR/avro' USING %1$s() AS (n:long);
            d = LOAD '$DIR/empty' USING %1$s();
            e = UNION b, c, d;
            STORE e INTO '$OUT/e';
            """
                .formatted(PIGGYBANK));
    assertThat(outputs.get("e")).containsExactlyInAnyOrder("1\ta", "1");
  }

  @Test
  void eachClassWritesItsOwnSchemas() throws IOException {
    Files.writeString(folder.resolve("in"), "1\t{(a)}\n");
    StorageScripts.run(
        folder,
        """
        a = LOAD '$DIR/in' AS (n:int, b:{(s:chararray)});
        n = FOREACH a GENERATE n;
        STORE a INTO '$DIR/builtin' USING AvroStorage('row', '-n space');
        STORE a INTO '$DIR/piggybank' USING %1$s('field0', 'long');
        STORE n INTO '$DIR/single' USING %1$s('{"nullable": false}');
        STORE a INTO '$DIR/given' USING AvroStorage('{"type":"record","name":"G","fields":[
            {"name":"x","type":"double"},{"name":"y","type":{"type":"array","items":"string"}}]}');
        """
            .formatted(PIGGYBANK));
    assertThat(read("builtin")).isEqualTo("space.row {'n': 1, 'b': [{'s': 'a'}]}");
    assertThat(read("piggybank")).isEqualTo("TUPLE_0 {'n': 1, 'b': [{'s': 'a'}]}");
    assertThat(read("single")).isEqualTo("int 1");
    assertThat(read("given")).isEqualTo("G {'x': 1.0, 'y': ['a']}");
  }

  private void write(String name, String fields, String record) throws IOException {
    String json = "{'type':'record','name':'R','fields':[" + fields + "]}";
    Schema schema = new Schema.Parser().parse(json.replace('\'', '"'));
    Files.createDirectories(folder.resolve(name).getParent());
    try (DataFileWriter<Object> file = new DataFileWriter<>(new GenericDatumWriter<>())) {
      file.create(schema, folder.resolve(name).toFile());
      file.append(
          new GenericDatumReader<>(schema)
              .read(null, DecoderFactory.get().jsonDecoder(schema, record.replace('\'', '"'))));
    }
  }

  /** The name of an output's schema, and its first record. */
  private String read(String output) throws IOException {
    File part = folder.resolve(output).resolve("part-m-00000.avro").toFile();
    try (DataFileReader<Object> file = new DataFileReader<>(part, new GenericDatumReader<>())) {
      return file.getSchema().getFullName() + " " + file.next().toString().replace('"', '\'');
    }
  }
}
