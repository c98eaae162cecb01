package dev.squab.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.squab.format.text.TextSink;
import dev.squab.format.text.TextStyle;
import dev.squab.io.BatchWriter;
import dev.squab.io.Commit;
import dev.squab.io.Sink;
import dev.squab.task.Setting;
import dev.squab.value.Tuple;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyedSinkTest {
  private static final int KEYS = 100;

  private final FormatRig rig;

  KeyedSinkTest(@TempDir Path folder) {
    this.rig = new FormatRig(folder);
  }

  @Test
  void keepsTheOrderOfRowsInMoreFilesThanStayOpen() throws IOException {
    rig.configuration.set(Setting.TASK_MEMORY_BYTES.key(), "20k");
    Sink sink = sink((key, part, extension) -> "key=" + key.get(0) + "/" + part.number());
    Commit commit = sink.begin(rig.context);
    try (BatchWriter writer = sink.open(new Sink.Part(7, false), rig.context)) {
      for (int round = 0; round < 40; round++) {
        List<Tuple> rows = new ArrayList<>();
        for (int key = 0; key < KEYS; key++) {
          rows.add(Tuple.of(key, round));
        }
        writer.accept(FormatRig.batch(rows));
      }
      writer.finish();
      writer.commit();
    }
    commit.seal();
    commit.publish();
    commit.complete();
    for (int key = 0; key < KEYS; key++) {
      String prefix = key + ",";
      assertThat(Files.readAllLines(Path.of(rig.path("out/key=" + key + "/7"))))
          .isEqualTo(IntStream.range(0, 40).mapToObj(round -> prefix + round).toList());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "/file", "../file", "a/../../file", "a/..", ".", "./"})
  void refusesAPathThatIsNoFileInTheOutput(String path) {
    Sink sink = sink((key, part, extension) -> String.valueOf(key.get(0)));
    assertThatThrownBy(() -> rig.write(sink, FormatRig.batch(List.of(Tuple.of(path)))))
        .hasMessageContaining("cannot name a file in");
  }

  private Sink sink(KeyedSink.Naming naming) {
    FileOutput output = new FileOutput(rig.path("out"), false);
    TextSink files = new TextSink(output, TextStyle.separated((byte) ','), false, null);
    return new KeyedSink(files, List.of(0), false, naming);
  }
}
