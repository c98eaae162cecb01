package dev.squab.library;

import static dev.squab.library.Samples.SALE;
import static dev.squab.library.Samples.sales;
import static dev.squab.library.Samples.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.squab.flow.Fields;
import dev.squab.flow.Flow;
import dev.squab.flow.Input;
import dev.squab.flow.Output;
import dev.squab.flow.Pipe;
import dev.squab.flow.Runner;
import dev.squab.task.SquabException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
final class FilesTest {
  private static final Fields PERSON = Fields.of("age", Integer.class).and("name", String.class);

  @TempDir private Path folder;
  private static Runner runner;

  @BeforeAll
  static void start() {
    runner = Samples.crampedRunner();
  }

  @AfterAll
  static void stop() {
    runner.close();
  }

  private List<String> read(String content) throws IOException {
    Path file = Files.writeString(folder.resolve("people.csv"), content);
    return text(runner.collect(Pipe.from(Input.csv(file.toString()).withFields(PERSON))));
  }

  @Test
  void rowsComeBackFromEachFormat() {
    String csv = folder.resolve("csv").toString();
    String bare = folder.resolve("bare").toString();
    String avro = folder.resolve("avro").toString();
    Pipe sales = sales();
    Flow writing =
        Flow.named("write")
            .write(sales, Output.csv(csv).overwriting())
            .write(sales, Output.csv(bare, ';', false).overwriting())
            .write(sales, Output.avro(avro).overwriting());
    runner.run(writing);
    runner.run(writing);

    List<List<String>> rows =
        Samples.run(
            runner,
            sales,
            Pipe.from(Input.csv(csv)),
            Pipe.from(Input.csv(bare).separatedBy(';').withoutHeader(SALE)),
            Pipe.from(Input.avro(avro)));

    assertThat(rows).hasSize(4).containsOnly(rows.get(0));
    assertThat(rows.get(0)).hasSize(5);
  }

  @Test
  void readsCsvAsSpreadsheetsSaveIt() throws IOException {
    assertThat(read("\uFEFFname,town,age\r\n\"Doe, \"\"J\"\"\",x, 41\r\n,,\r\n\r\nRoe,y,\r\n"))
        .containsExactly("41 Doe, \"J\"", "null Roe");
  }

  @Test
  void headerTellsWhetherSpacesBelongToSeparators() throws IOException {
    assertThat(read("age, name\n1, Doe\n2, \"Roe, J\"\n")).containsExactly("1 Doe", "2 Roe, J");
    assertThat(read("age,name\n1, Doe\n")).containsExactly("1  Doe");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.000", "1e3", "old", "99999999999", "99999999999999999999"})
  void refusesValueOfAnotherType(String age) {
    assertThatThrownBy(() -> read("name,age\nDoe," + age + "\n"))
        .hasMessageContaining("the field 'age' holds '" + age + "', which is not of type Integer")
        .hasMessageContaining("people.csv");
  }

  @Test
  void refusesDayNumberForDate() throws IOException {
    Path file = Files.writeString(folder.resolve("days.csv"), "day\n 2024-03-01 \n45352\n");
    Input days = Input.csv(file.toString()).withFields(Fields.of("day", ZonedDateTime.class));
    assertThatThrownBy(() -> runner.collect(Pipe.from(days)))
        .hasMessageContaining("holds '45352', which is not of type ZonedDateTime");
  }

  @Test
  void namesTheLikelySeparator() {
    assertThatThrownBy(() -> read("name;age\nDoe;41\n")).hasMessageContaining("';'");
  }

  @Test
  void failedFlowPublishesNothing() {
    Flow flow =
        Flow.named("half")
            .write(sales(), Output.csv(folder.resolve("sound").toString()))
            .write(sales().filter(row -> row.getLong("amount") > 0), Output.memory());
    assertThatThrownBy(() -> runner.run(flow)).isInstanceOf(SquabException.class);
    assertThat(folder).isEmptyDirectory();
  }
}
