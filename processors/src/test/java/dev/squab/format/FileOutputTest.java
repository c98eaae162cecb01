package dev.squab.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.squab.format.text.FileTag;
import dev.squab.format.text.TextFormat;
import dev.squab.format.text.TextSink;
import dev.squab.format.text.TextSource;
import dev.squab.format.text.TextStyle;
import dev.squab.io.BatchWriter;
import dev.squab.io.Commit;
import dev.squab.io.Sink;
import dev.squab.io.Source;
import dev.squab.value.Tuple;
import dev.squab.vector.Batch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileOutputTest {
  private static final Batch ROWS = FormatRig.batch(List.of(Tuple.of("a", 1), Tuple.of(null, 2.5)));

  private final Path folder;
  private final FormatRig rig;

  FileOutputTest(@TempDir Path folder) {
    this.folder = folder;
    this.rig = new FormatRig(folder);
  }

  @Test
  void showsNothingUntilPublishedAndLeavesOnlyTheOutput() throws IOException {
    Commit commit = rig.stage(sink("out", false), ROWS, ROWS);
    assertThat(folder.resolve("out")).doesNotExist();
    commit.publish();
    commit.complete();
    assertThat(rig.tree())
        .containsExactly("out", "out/_SUCCESS", "out/part-m-00000", "out/part-m-00001");
    assertThat(folder.resolve("out/part-m-00001")).content().isEqualTo("a\t1\n\t2.5\n");
  }

  @Test
  void keepsOneCommittedAttemptOfEachPart() throws IOException {
    Sink sink = sink("out", false);
    Commit commit = sink.begin(rig.context);
    rig.writePart(sink, 0, ROWS);
    rig.writePart(sink, 0, ROWS);
    try (BatchWriter failed = sink.open(new Sink.Part(1, true), rig.context)) {
      failed.accept(ROWS);
    }
    commit.seal();
    commit.publish();
    commit.complete();
    assertThat(rig.tree()).containsExactly("out", "out/_SUCCESS", "out/part-m-00000");
  }

  @Test
  void refusesAnOutputThatExistsOrComesToExist() throws IOException {
    Commit commit = rig.stage(sink("out", false), ROWS);
    rig.file("out/theirs", "x");
    assertThatThrownBy(commit::publish).hasMessageEndingWith("/out already exists");
    commit.abort();
    assertThatThrownBy(() -> sink("out", false).check(rig.context))
        .hasMessageEndingWith("/out already exists");
    assertThat(rig.tree()).containsExactly("out", "out/theirs");
  }

  @Test
  void overwritesOnlyOnceCompleteAndCanGoBack() throws IOException {
    rig.file("out/old", "x");
    Commit commit = rig.stage(sink("out", true), ROWS);
    assertThat(folder.resolve("out/old")).exists();
    commit.publish();
    commit.abort();
    assertThat(rig.tree()).containsExactly("out", "out/old");
    rig.write(sink("out", true), ROWS);
    assertThat(rig.tree()).containsExactly("out", "out/_SUCCESS", "out/part-m-00000");
  }

  @Test
  void abortRemovesTheParentsThatItMade() throws IOException {
    rig.stage(sink("new/deep/out", false), ROWS).abort();
    assertThat(rig.tree()).isEmpty();
  }

  @Test
  void refusesTwoStoresToOnePlace() throws IOException {
    Commit first = sink("out", false).begin(rig.context);
    assertThatThrownBy(() -> sink("out", false).begin(rig.context))
        .hasMessageEndingWith("is stored to twice");
    first.abort();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void oneOutputMayLieInsideAnother(boolean innerFirst) throws IOException {
    Commit outer = rig.stage(sink("out", false), ROWS);
    Commit inner = rig.stage(sink("out/in", false), ROWS);
    (innerFirst ? inner : outer).publish();
    (innerFirst ? outer : inner).publish();
    outer.complete();
    inner.complete();
    assertThat(rig.tree())
        .containsExactly(
            "out",
            "out/_SUCCESS",
            "out/in",
            "out/in/_SUCCESS",
            "out/in/part-m-00000",
            "out/part-m-00000");
  }

  @Test
  void publishesNothingOnceItsFolderWasRemoved() throws IOException {
    Sink sink = sink("out", false);
    Commit commit = sink.begin(rig.context);
    rig.writePart(sink, 0, ROWS);
    Files.move(folder.resolve(rig.tree().get(0)), folder.resolve("taken"));
    assertThatThrownBy(() -> rig.writePart(sink, 1, ROWS)).hasMessageContaining("was removed");
    assertThatThrownBy(commit::publish).hasMessageContaining("was removed");
    commit.abort();
  }

  @Test
  void sweepsDeadRunsButNotLiveOnes() throws IOException {
    Commit live = new FormatRig(folder).stage(sink("live", false), ROWS);
    rig.file(".squab-staging-other-1-run/_lock-0", "");
    rig.file(".squab-staging-other-1-run/_parts/0-0-0/part-m-00000", "x");
    rig.write(sink("out", false));
    live.publish();
    live.complete();
    assertThat(rig.tree())
        .containsExactly("live", "live/_SUCCESS", "live/part-m-00000", "out", "out/_SUCCESS");
  }

  @Test
  void putsBackWhatARunKilledWhileOverwritingHadMovedAside() throws IOException {
    String dead = ".squab-staging-out-" + Integer.toHexString("out".hashCode()) + "-run/";
    rig.file(dead + "_lock-0", "");
    rig.file(dead + "_replaced/old", "x");
    rig.file(dead + "_output/part-m-00000", "y");
    sink("other", false).check(rig.context);
    sink("out", true).check(rig.context);
    assertThat(rig.tree()).containsExactly("out", "out/old");
  }

  @Test
  void doesNotMixAnOutputWithOldDataForTheSakeOfOneInsideIt() throws IOException {
    rig.file("out/old", "x");
    Commit outer = rig.stage(sink("out", true), ROWS);
    Commit inner = rig.stage(sink("out/in", false), ROWS);
    assertThatThrownBy(outer::publish).hasMessageContaining("lies inside it");
    outer.abort();
    inner.abort();
    assertThat(rig.tree()).containsExactly("out", "out/old");
  }

  @Test
  void onAnotherFileSystemTheRunThatPublishesSweepsItsRivals() throws IOException {
    String location = "remote://" + rig.path("out");
    Sink sink =
        new TextSink(new FileOutput(location, false), TextStyle.separated((byte) ','), false, null);
    Commit rival = new FormatRig(folder).stage(sink, ROWS, ROWS);
    rig.write(sink, ROWS);
    assertThat(rig.tree()).containsExactly("out", "out/_SUCCESS", "out/part-m-00000");
    assertThatThrownBy(rival::publish).hasMessageContaining("was removed");

    Source lines = new TextSource(location, TextFormat.lines(), null, FileTag.NONE);
    assertThat(rig.read(lines, 3)).map(FormatRig::show).containsExactly("(a,1)", "(,2.5)");
    assertThat(lines.list(rig.context).get(0).hosts()).containsExactly("localhost");
  }

  private Sink sink(String name, boolean overwrite) {
    FileOutput output = new FileOutput(rig.path(name), overwrite);
    return new TextSink(output, TextStyle.separated((byte) '\t'), false, null);
  }
}
