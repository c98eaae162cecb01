package dev.squab.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.squab.format.binary.BinarySink;
import dev.squab.format.binary.BinarySource;
import dev.squab.io.Source;
import dev.squab.task.Setting;
import dev.squab.value.Bytes;
import dev.squab.value.ListBag;
import dev.squab.value.Tuple;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BinarySourceTest {
  /** Stored as an int, this is the bytes that start a row. */
  private static final int LIKE_A_MARKER = 0x0102036e;

  private final FormatRig rig;

  BinarySourceTest(@TempDir Path folder) {
    this.rig = new FormatRig(folder);
  }

  @Test
  void readsEachRowOnceWhereverSplitsFall() throws IOException {
    List<Tuple> rows =
        IntStream.range(0, 20)
            .mapToObj(i -> Tuple.of(LIKE_A_MARKER, i % 2 == 0 ? null : "x".repeat(i), (long) i))
            .toList();
    Source source = source(store("out", rows));
    for (int splitBytes = 1; splitBytes < 70; splitBytes++) {
      assertThat(rig.read(source, splitBytes)).map(row -> row.get(0)).isEqualTo(rows);
    }
  }

  @Test
  void readsRowsLargerThanItsBufferUpToTheLimit() throws IOException {
    List<Tuple> rows = List.of(Tuple.of("a"), Tuple.of("b".repeat(700_000)), Tuple.of("c"));
    Source source = source(store("out", rows));
    assertThat(rig.read(source)).map(row -> row.get(0)).isEqualTo(rows);
    assertThat(rig.read(source, 300_000)).map(row -> row.get(0)).isEqualTo(rows);
    rig.configuration.set(Setting.RECORD_MAX_BYTES.key(), "600k");
    assertThatThrownBy(() -> rig.read(source)).hasMessageContaining("squab.record.max.bytes");
  }

  @Test
  void refusesToDivideWhereAValueHoldsRows() throws IOException {
    byte[] inner = Files.readAllBytes(store("inner", List.of(Tuple.of(1), Tuple.of(2))));
    List<Tuple> rows = List.of(Tuple.of(new Bytes(inner)));
    Source source = source(store("outer", rows));
    assertThat(rig.read(source)).map(row -> row.get(0)).isEqualTo(rows);
    assertThatThrownBy(() -> rig.read(source, 5)).hasMessageContaining("cannot be divided");
  }

  @Test
  void refusesAFileThatIsCutShortOrOfAnotherFormat() throws IOException {
    Path file = store("out", List.of(Tuple.of("a", 1), Tuple.of("b", ListBag.of(Tuple.of(2L)))));
    byte[] whole = Files.readAllBytes(file);
    int firstRowBytes = 17;
    for (int size = firstRowBytes + 1; size < whole.length; size++) {
      Files.write(file, Arrays.copyOf(whole, size));
      for (int splitBytes : List.of(firstRowBytes, whole.length)) {
        assertThatThrownBy(() -> rig.read(source(file), splitBytes))
            .hasMessageContaining("part-m-00000 is cut short or corrupt");
      }
    }
    Files.writeString(file, "plain\ttext\n");
    assertThatThrownBy(() -> rig.read(source(file))).hasMessageContaining("no row of BinStorage's");
  }

  private Path store(String name, List<Tuple> rows) throws IOException {
    rig.write(new BinarySink(new FileOutput(rig.path(name), false), false), FormatRig.batch(rows));
    return Path.of(rig.path(name), "part-m-00000");
  }

  private static Source source(Path file) {
    return new BinarySource(file.toString(), null);
  }
}
