package dev.squab.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.squab.task.SquabException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileInputTest {
  private final FormatRig rig;

  FileInputTest(@TempDir Path folder) throws IOException {
    rig = new FormatRig(folder);
    for (String name :
        List.of("in/b", "in/a", "in/sub/c", "in/_SUCCESS", "in/.hidden", "in/_temporary/d", "x")) {
      rig.file(name, "row");
    }
    rig.file("in/empty", "");
    rig.file(".squab-staging-out-0-run/_output/a", "unfinished");
  }

  @Test
  void readsFoldersInOrderToAnyDepthWithoutHiddenFiles() throws IOException {
    assertThat(list(rig.path("in"))).containsExactly("in/a", "in/b", "in/sub/c");
    assertThat(list(rig.path("in/*"))).containsExactly("in/a", "in/b", "in/sub/c");
  }

  @Test
  void tellsCommasOfListsFromThoseOfGlobs() throws IOException {
    assertThat(list(rig.path("x") + "," + rig.path("in/{a,sub}")))
        .containsExactly("x", "in/a", "in/sub/c");
  }

  @Test
  void noGlobReachesAnUnfinishedOutput() throws IOException {
    assertThat(list(rig.path("*/*/[ac]"))).containsExactly("in/sub/c");
  }

  @Test
  void namesWhatIsMissing() {
    assertThatThrownBy(() -> list(rig.path("x") + "," + rig.path("gone")))
        .isInstanceOf(SquabException.class)
        .hasMessage("Input path does not exist: " + rig.path("gone"));
    assertThatThrownBy(() -> list(rig.path("in/*.gz"))).hasMessageEndingWith("matches no file");
  }

  private List<String> list(String location) throws IOException {
    return new FileInput(location)
        .list(rig.configuration).stream()
            .map(file -> file.name().substring(rig.path("").length()))
            .toList();
  }
}
