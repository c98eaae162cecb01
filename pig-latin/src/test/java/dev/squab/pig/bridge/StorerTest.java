package dev.squab.pig.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.mapreduce.Job;
import org.apache.pig.ResourceSchema;
import org.apache.pig.builtin.PigStorage;
import org.apache.pig.data.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StorerTest {
  private static final String LOAD =
      """
      define Diary dev.squab.pig.bridge.StorerTest\\$Diary('$DIR/diary', '%s');
      words = load '$DIR/words' as (word:chararray);
      """;

  @TempDir Path folder;

  @Test
  void aStorerHearsOfItsSuccess() throws IOException {
    Files.write(folder.resolve("words"), List.of("one", "two"));

    List<String> rows =
        Scripts.rows(
            LOAD.formatted("")
                + "store words into '$DIR/kept' using Diary; out = load '$DIR/kept';",
            folder);

    assertThat(rows).containsExactly("one", "two");
    assertThat(folder.resolve("diary")).hasContent("schema word:chararray\nsuccess");
    assertThat(folder.resolve("kept/_SUCCESS")).exists();
  }

  @Test
  void aFailedStorerLeavesNoOutputAndHearsOfIt() throws IOException {
    Files.write(folder.resolve("words"), List.of("one", "poison"));

    String failure =
        Scripts.failure(
            LOAD.formatted("")
                + "store words into '$DIR/plain'; store words into '$DIR/own' using Diary;",
            folder);

    assertThat(failure).contains("failed writing '(poison)'", "cannot swallow that");
    assertThat(folder.resolve("diary")).hasContent("failure");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("words", "diary");
  }

  @Test
  void aFailedOverwriteKeepsTheOldRows() throws IOException {
    Files.write(folder.resolve("words"), List.of("poison"));
    Path old =
        Files.writeString(
            Files.createDirectory(folder.resolve("kept")).resolve("part-m-00000"), "old");

    Scripts.failure(
        LOAD.formatted("-overwrite true") + "store words into '$DIR/kept' using Diary;", folder);

    assertThat(old).hasContent("old");
  }

  /** Refuses the word "poison", and notes the calls that it gets on the client. */
  public static class Diary extends PigStorage {
    private final Path diary;

    public Diary(String diary, String options) {
      super("\t", options);
      this.diary = Path.of(diary);
    }

    @Override
    public void putNext(Tuple row) throws IOException {
      if ("poison".equals(row.get(0))) {
        throw new IOException("cannot swallow that");
      }
      super.putNext(row);
    }

    @Override
    public void storeSchema(ResourceSchema schema, String location, Job job) throws IOException {
      note("schema " + schema);
    }

    @Override
    public void cleanupOnSuccess(String location, Job job) throws IOException {
      note("success");
    }

    @Override
    public void cleanupOnFailure(String location, Job job) throws IOException {
      note("failure");
      super.cleanupOnFailure(location, job);
    }

    private void note(String call) throws IOException {
      Files.write(
          diary,
          List.of(call),
          java.nio.file.StandardOpenOption.CREATE,
          java.nio.file.StandardOpenOption.APPEND);
    }
  }
}
