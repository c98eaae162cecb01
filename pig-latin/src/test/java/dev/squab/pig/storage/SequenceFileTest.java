package dev.squab.pig.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.pig.behaviour.Engine;
import dev.squab.pig.behaviour.ScriptRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.ByteWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.pig.piggybank.storage.SequenceFileLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A subclass runs piggybank's own code, with which the native reader must agree. */
class SequenceFileTest {
  private static final int ROWS = 700;

  public static final class Pigs extends SequenceFileLoader {}

  private final Path folder;

  SequenceFileTest(@TempDir Path folder) {
    this.folder = folder;
  }

  @Test
  void agreesWithPiggybankOnEveryTypeAndCompressionInManySplits() throws IOException {
    write("a", CompressionType.NONE, LongWritable::new, i -> new Text("é" + i));
    write(
        "b",
        CompressionType.RECORD,
        IntWritable::new,
        i -> new BytesWritable("x".repeat(i % 9).getBytes(UTF_8)));
    write("c", CompressionType.BLOCK, FloatWritable::new, i -> new DoubleWritable(i / 7.0));
    write("d", CompressionType.BLOCK, i -> new ByteWritable((byte) i), i -> NullWritable.get());
    write(
        "e",
        CompressionType.NONE,
        i -> new BooleanWritable(i % 3 == 0),
        i -> new Text(new byte[] {'a', (byte) (128 + i % 128)}));
    StringBuilder script =
        new StringBuilder("SET squab.task.min.bytes 100; SET squab.tasks.per.stage 3;\n");
    List<String> names = List.of("a", "b", "c", "d", "e");
    for (String name : names) {
      script.append(
          """
          x = LOAD '$DIR/%1$s' USING %2$s(); STORE x INTO '$OUT/ours/%1$s';
          x = LOAD '$DIR/%1$s' USING %3$s(); STORE x INTO '$OUT/pigs/%1$s';
          """
              .formatted(
                  name,
                  SequenceFileLoader.class.getName(),
                  Pigs.class.getName().replace("$", "\\$")));
    }
    Map<String, List<String>> outputs = StorageScripts.run(folder, script.toString());
    for (String name : names) {
      assertThat(outputs.get("ours/" + name)).hasSize(ROWS).isEqualTo(outputs.get("pigs/" + name));
    }
  }

  @Test
  void readsKeysAloneAndRefusesABlockThatIsCutShort() throws IOException {
    write("in", CompressionType.BLOCK, IntWritable::new, i -> new Text("v" + i));
    String script =
        """
        x = LOAD '$DIR/in' USING org.apache.pig.piggybank.storage.SequenceFileLoader() AS (k:int, v);
        y = FOREACH (GROUP x ALL) GENERATE COUNT(x), MAX(x.k);
        STORE y INTO '$OUT/y';
        """;
    assertThat(StorageScripts.run(folder, script).get("y")).containsExactly("700\t699");

    byte[] whole = Files.readAllBytes(folder.resolve("in"));
    Files.write(folder.resolve("in"), Arrays.copyOf(whole, whole.length - 30));
    assertThat(ScriptRunner.run(Engine.SQUAB, script, folder).toString())
        .contains("is cut short or corrupt");
  }

  private void write(
      String name, CompressionType packing, IntFunction<Writable> key, IntFunction<Writable> value)
      throws IOException {
    try (FSDataOutputStream file =
            new FSDataOutputStream(Files.newOutputStream(folder.resolve(name)), null);
        SequenceFile.Writer writer =
            SequenceFile.createWriter(
                new Configuration(),
                SequenceFile.Writer.stream(file),
                SequenceFile.Writer.keyClass(key.apply(0).getClass()),
                SequenceFile.Writer.valueClass(value.apply(0).getClass()),
                SequenceFile.Writer.compression(packing, new DefaultCodec()))) {
      for (int i = 0; i < ROWS; i++) {
        if (i % 50 == 49) {
          writer.sync();
        }
        writer.append(key.apply(i), value.apply(i));
      }
    }
  }
}
