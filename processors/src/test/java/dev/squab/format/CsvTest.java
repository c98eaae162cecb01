package dev.squab.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.squab.format.text.FileTag;
import dev.squab.format.text.TextFormat;
import dev.squab.format.text.TextHeaders;
import dev.squab.format.text.TextSink;
import dev.squab.format.text.TextSource;
import dev.squab.format.text.TextStyle;
import dev.squab.io.Source;
import dev.squab.task.Setting;
import dev.squab.task.SquabException;
import dev.squab.value.Bytes;
import dev.squab.value.Tuple;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CsvTest {
  private static final byte COMMA = ',';
  private static final List<String> NAMES = List.of("id", "name");

  private final FormatRig rig;

  CsvTest(@TempDir Path folder) {
    rig = new FormatRig(folder);
  }

  @Test
  void readsBackWhatItWroteWhereverBuffersEnd() throws IOException {
    Random random = new Random(3);
    List<String> pieces = List.of("\"", ",", "\n", " ", "é", "plain text");
    List<Tuple> rows = new ArrayList<>();
    for (int row = 0; row < 2000; row++) {
      Object[] fields = new Object[2];
      for (int field = 0; field < fields.length; field++) {
        String text =
            random.ints(6, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
        fields[field] = Bytes.of(text);
      }
      rows.add(Tuple.of(fields));
    }
    FileOutput output = new FileOutput(rig.path("out"), false);
    rig.write(
        new TextSink(output, TextStyle.csv(COMMA, NAMES), false, null), FormatRig.batch(rows));
    rig.configuration.setInt(Setting.RECORD_MAX_BYTES.key(), 150);
    assertThat(TextHeaders.csvNames(rig.path("out"), COMMA, rig.configuration)).isEqualTo(NAMES);
    assertThat(rig.read(source(rig.path("out")), 100)).isEqualTo(rows);
  }

  @Test
  void takesColumnsByEachFilesHeader() throws IOException {
    rig.file("in/a", "\ufeff\"id\",name\r\n1,\"two\r\nlines\"\r\n\r\n,\r\n2,\r\n");
    rig.file("in/b", "\nNAME , extra,id\n5\" disk,x,3");
    assertThat(rig.show(source(rig.path("in"))))
        .containsExactly("1|two\nlines", "2|null", "3|5\" disk");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          id;name/1;a            => line 1: the first row should be a header with one column 'id'
          id;name/1;a            => the separator seems to be ';'
          "id";"name"            => the separator seems to be ';'
          Report/id,name         => line 1: the first row should be a header
          id,name,id             => a header with one column 'id'
          id,name/1,"a/b"/2,a,b  => line 4: found 3 fields where the header, its first row, has 2
          id,name/1,"a/2,b       => line 2: a quote is never closed
          id,name/1,"a"b         => line 2: a closing quote is followed by 'b'
          """)
  void namesWhatIsWrong(String lines, String message) throws IOException {
    String file = rig.file("in", lines.replace('/', '\n'));
    assertThatThrownBy(() -> rig.read(source(file)))
        .isInstanceOf(SquabException.class)
        .hasMessageStartingWith(file)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource({"UTF-16, is in UTF-16", "ISO-8859-1, line 2: the text 'caf\ufffd' is not UTF-8"})
  void refusesOtherEncodings(String encoding, String message) throws IOException {
    Path file = Files.write(Path.of(rig.path("in")), "id,name\n1,café\n".getBytes(encoding));
    assertThatThrownBy(() -> rig.read(source(file.toString()))).hasMessageContaining(message);
  }

  private static Source source(String location) {
    return new TextSource(
        location, TextFormat.csv(COMMA, NAMES), FormatRig.untyped("id", "name"), FileTag.NONE);
  }
}
