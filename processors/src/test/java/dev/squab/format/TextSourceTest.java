package dev.squab.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.squab.format.text.FileTag;
import dev.squab.format.text.TextFormat;
import dev.squab.format.text.TextSink;
import dev.squab.format.text.TextSource;
import dev.squab.format.text.TextStyle;
import dev.squab.io.Source;
import dev.squab.task.Setting;
import dev.squab.task.SquabException;
import dev.squab.task.Warning;
import dev.squab.type.Schema;
import dev.squab.type.Usage;
import dev.squab.value.Bytes;
import dev.squab.value.Tuple;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextSourceTest {
  private static final List<String> PIECES =
      List.of("\t", "\t", "\n", "\r", "\r\n", "a", "é", "\13", "\f", "\u008a", "b".repeat(61));

  private final FormatRig rig;

  TextSourceTest(@TempDir Path folder) {
    rig = new FormatRig(folder);
  }

  @Test
  void givesTheSameFieldsWhereverBuffersBatchesAndSplitsEnd() throws IOException {
    Random random = new Random(1);
    for (int trial = 0; trial < 300; trial++) {
      StringBuilder text = new StringBuilder("x");
      random.ints(random.nextInt(80), 0, PIECES.size()).forEach(i -> text.append(PIECES.get(i)));
      List<Tuple> expected = text.toString().lines().map(TextSourceTest::fields).toList();
      int longest =
          text.toString().lines().mapToInt(line -> line.getBytes(UTF_8).length).max().orElse(0);
      rig.configuration.setInt(Setting.RECORD_MAX_BYTES.key(), longest + 3 + random.nextInt(99));
      rig.configuration.setInt(Setting.BATCH_ROWS.key(), 1 + random.nextInt(9));
      String file = rig.file("in", (random.nextBoolean() ? "\ufeff" : "") + text);
      int splitBytes = 1 + random.nextInt(random.nextBoolean() ? 9 : 999);

      assertThat(rig.read(tabs(file, null), splitBytes))
          .as("trial %d", trial)
          .isEqualTo(expected.stream().map(row -> Tuple.of(row)).toList());
      int used = random.nextInt(3);
      Source narrow =
          tabs(file, FormatRig.untyped("a", "b", "c")).narrow(Usage.ofField(used, Usage.WHOLE));
      assertThat(rig.read(narrow, splitBytes).stream().map(row -> row.get(used)).toList())
          .as("trial %d", trial)
          .isEqualTo(expected.stream().map(row -> row.get(used)).toList());
    }
  }

  @Test
  void readsALineLongerAndWiderThanItsBuffers() throws IOException {
    String wide = "x\t".repeat(200_000) + "end";
    List<Tuple> rows = rig.read(tabs(rig.file("in", "a\n".repeat(9) + wide + "\nb"), null));
    assertThat(rows).hasSize(11).endsWith(Tuple.of(fields(wide)), Tuple.of(fields("b")));
  }

  @Test
  void refusesALinePastTheLimit() throws IOException {
    rig.configuration.setInt(Setting.RECORD_MAX_BYTES.key(), 10);
    String file = rig.file("in", "short\nmuch too long a line\n");
    assertThatThrownBy(() -> rig.read(tabs(file, null)))
        .hasMessageStartingWith(file + " has a line of more than 10 bytes")
        .hasMessageContaining("much too");
  }

  @Test
  void keepsEmptyLinesAndTagsThem() throws IOException {
    Schema columns = FormatRig.untyped("file", "line", "none");
    String file = rig.file("in", "a\tb\n\n");
    assertThat(rig.show(new TextSource(file, TextFormat.lines(), columns, FileTag.NAME)))
        .containsExactly("in|a\tb|null", "in||null");
  }

  @Test
  void namesTheLikelySeparatorWhenNoLineHasTheGivenOne() throws IOException {
    Schema columns = FormatRig.untyped("a", "b");
    rig.read(tabs(rig.file("good", "title\n1\t2\n"), columns).narrow(Usage.OUTLINE));
    rig.read(tabs(rig.file("single", "1;2\n"), null));
    assertThat(rig.context.warnings()).isEmpty();
    rig.read(tabs(rig.file("bad", "\n1;2,5;3\n"), columns));
    assertThat(rig.context.warnings())
        .extracting(Warning::problem)
        .containsExactly(
            "a file in which no line has the separator '\\t'; the separator seems to be ';'");
  }

  @Test
  void countsTheLinesThatLackAUsedField() throws IOException {
    Source source =
        tabs(rig.file("in", "1\t2\t3\n4\t5\n6\n7\t\t\n"), FormatRig.untyped("a", "b", "c"));
    rig.read(source.narrow(Usage.ofField(1, Usage.WHOLE)));
    assertThat(rig.context.warnings()).flatExtracting(Warning::examples).containsExactly("'6'");
  }

  @Test
  void dividesBzip2AtItsBlocks() throws IOException {
    List<String> lines = new Random(2).longs(25_000).mapToObj(Long::toString).toList();
    Path file = Path.of(rig.path("in.bz2"));
    try (OutputStream out = new BZip2CompressorOutputStream(Files.newOutputStream(file), 1)) {
      out.write(String.join("\r\n", lines).getBytes(UTF_8));
    }
    Source source = tabs(file.toString(), FormatRig.untyped("a"));
    assertThat(source.list(rig.context).get(0).cut(1000)).hasSize(2);
    for (long splitBytes : List.of(20_000L, 100_000L)) {
      assertThat(rig.read(source, splitBytes).stream().map(FormatRig::show).toList())
          .isEqualTo(lines);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"gzip", "bzip2", "deflate"})
  void readsWhatItCompressedAndRefusesItCutShort(String codec) throws IOException {
    List<Tuple> rows = IntStream.range(0, 500).mapToObj(i -> fields(i + "\tv" + i)).toList();
    FileOutput output = new FileOutput(rig.path("out"), false);
    rig.write(
        new TextSink(output, TextStyle.separated((byte) '\t'), false, codec),
        FormatRig.batch(rows));
    Source source = tabs(rig.path("out"), FormatRig.untyped("a", "b"));
    assertThat(rig.read(source)).isEqualTo(rows);

    Path part = Path.of(source.list(rig.context).get(0).name());
    byte[] whole = Files.readAllBytes(part);
    for (int size : List.of(1, 8, whole.length / 2, whole.length - 1)) {
      Files.write(part, Arrays.copyOf(whole, size));
      assertThatThrownBy(() -> rig.read(source), "%d bytes", size)
          .isInstanceOf(SquabException.class)
          .hasMessageStartingWith(part + " is cut short or corrupt");
    }
  }

  private static Tuple fields(String line) {
    return Tuple.of(
        Stream.of(line.split("\t", -1))
            .map(field -> field.isEmpty() ? null : Bytes.of(field))
            .toArray());
  }

  private static Source tabs(String location, @Nullable Schema columns) {
    return new TextSource(location, TextFormat.separated((byte) '\t'), columns, FileTag.NONE);
  }
}
