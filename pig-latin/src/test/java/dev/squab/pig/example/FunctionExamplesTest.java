package dev.squab.pig.example;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import datafu.pig.bags.CountEach;
import dev.squab.pig.behaviour.Engine;
import dev.squab.pig.behaviour.Order;
import dev.squab.pig.behaviour.Outcome;
import dev.squab.pig.behaviour.ScriptRunner;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericRecord;
import org.apache.pig.impl.util.JarManager;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples that have functions, and works out their rows again in plain Java. */
class FunctionExamplesTest {
  private static final Path EXAMPLES = Path.of("../examples");

  @TempDir static Path work;

  /** One record of the logs, with the uses of each app. */
  private record Report(String device, Set<String> installed, Map<String, Integer> uses) {}

  private record Use(String device, String app, int seconds) {}

  @BeforeAll
  static void compileAndGenerate() throws Exception {
    Path classes = Files.createDirectory(work.resolve("classes"));
    List<String> arguments =
        new ArrayList<>(List.of("-proc:none", "-encoding", "UTF-8", "-d", classes.toString()));
    try (Stream<Path> files = Files.walk(EXAMPLES)) {
      files
          .map(Path::toString)
          .filter(name -> name.matches(".*(/src/\\w+|/SampleData)\\.java"))
          .forEach(arguments::add);
    }
    runTool("javac", arguments.toArray(String[]::new));
    runTool("jar", "cf", work.resolve("functions.jar").toString(), "-C", classes.toString(), "dev");
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
      Object folder = new String[] {work.resolve("data").toString()};
      loader.loadClass("SampleData").getMethod("main", String[].class).invoke(null, folder);
    }
  }

  @Test
  void appLogs() throws IOException {
    Map<String, Set<String>> installed = new TreeMap<>();
    Map<String, Map<String, Integer>> uses = new TreeMap<>();
    for (Report report : reports("2024")) {
      installed.computeIfAbsent(report.device, device -> new TreeSet<>()).addAll(report.installed);
      Map<String, Integer> sums = uses.computeIfAbsent(report.device, device -> new TreeMap<>());
      report.uses.forEach((app, count) -> sums.merge(app, count, Integer::sum));
    }
    List<String> expected = new ArrayList<>();
    installed.forEach(
        (device, apps) ->
            expected.add(
                "%s\t%s\t%s"
                    .formatted(
                        device,
                        bag(apps.stream()),
                        bag(
                            uses.get(device).entrySet().stream()
                                .map(use -> use.getKey() + "," + use.getValue())))));

    run("app-logs");

    List<String> text = new ArrayList<>();
    for (Path part : files(work.resolve("app-logs/text"), "part-")) {
      text.addAll(Files.readAllLines(part));
    }
    assertThat(Order.NONE.normalize(text)).isEqualTo(Order.NONE.normalize(expected));
    assertThat(work.resolve("app-logs/text/.pig_schema")).exists();
    assertThat(records(work.resolve("app-logs/avro"), "part-"))
        .extracting(record -> record.get("device").toString())
        .containsExactlyInAnyOrderElementsOf(installed.keySet());
  }

  @Test
  void filterByApp() throws IOException {
    Map<String, Integer> counts = new TreeMap<>();
    for (Report report : reports("2024-05")) {
      if (report.installed.stream().anyMatch(app -> app.contains("银行"))
          && report.uses.keySet().stream().anyMatch(app -> app.contains("游戏"))) {
        report
            .uses
            .keySet()
            .forEach(app -> counts.merge(report.device + "," + app, 1, Integer::sum));
      }
    }

    assertThat(run("filter-by-app"))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(tuples(counts));
  }

  @Test
  void customFormat() throws IOException {
    Map<String, Integer> seconds =
        uses().stream().collect(Collectors.toMap(Use::app, Use::seconds, Integer::sum));

    assertThat(run("custom-format")).containsExactlyInAnyOrderElementsOf(tuples(seconds));
    assertThat(work.resolve("custom-format/uses")).doesNotExist();
  }

  @Test
  void customFormatThatFails() throws IOException {
    assertThat(start("custom-format", 100).toString()).contains("a use cannot last");
    assertThat(work.resolve("custom-format/uses")).doesNotExist();
  }

  @Test
  void writingFunctions() throws IOException {
    Map<String, Integer> counts = new TreeMap<>();
    Map<String, Integer> seen = new TreeMap<>();
    for (Use use : uses().stream().sorted(Comparator.comparing(Use::seconds)).toList()) {
      int isLong = use.seconds >= 300 ? 1 : 0;
      counts.merge(use.app, isLong, Integer::sum);
      counts.merge(
          use.device, seen.merge(use.device, 1, Integer::sum) <= 20 ? isLong : 0, Integer::sum);
    }

    assertThat(run("writing-functions")).containsExactlyInAnyOrderElementsOf(tuples(counts));
  }

  /** Runs an example and gives what it printed. */
  private static List<String> run(String example) throws IOException {
    PrintStream original = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      assertThat(start(example, 0)).isInstanceOf(Outcome.Rows.class);
    } finally {
      System.setOut(original);
    }
    return printed.toString(UTF_8).lines().toList();
  }

  private static Outcome start(String example, int less) throws IOException {
    Map<String, Object> parameters =
        Map.of(
            "LESS", less,
            "DATA", work.resolve("data"),
            "OUT", work.resolve(example),
            "FUNCTIONS", work.resolve("functions.jar"),
            "DATAFU", JarManager.findContainingJar(CountEach.class));
    StringBuilder script = new StringBuilder();
    parameters.forEach(
        (name, value) -> script.append("%%declare %s '%s'\n".formatted(name, value)));
    script.append(Files.readString(EXAMPLES.resolve(example).resolve("script.pig")));
    return ScriptRunner.run(Engine.SQUAB, script.toString(), work);
  }

  private static void runTool(String name, String... arguments) {
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }

  private static List<Use> uses() throws IOException {
    return Files.readAllLines(work.resolve("data/uses.tsv")).stream()
        .map(line -> line.split("\t", -1))
        .map(fields -> new Use(fields[0], fields[1], Integer.parseInt(fields[2])))
        .toList();
  }

  private static List<Report> reports(String days) throws IOException {
    List<Report> reports = new ArrayList<>();
    for (GenericRecord log : records(work.resolve("data/logs"), days)) {
      GenericRecord fields = (GenericRecord) ((GenericRecord) log.get("value")).get("fields");
      Map<String, Object> data = byText(fields.get("data"));
      Map<String, Integer> uses = new TreeMap<>();
      byText(data.get("appUse"))
          .forEach((app, facts) -> uses.put(app, ((List<?>) byText(facts).get("timelist")).size()));
      reports.add(
          new Report(data.get("dvc").toString(), byText(data.get("appInstall")).keySet(), uses));
    }
    return reports;
  }

  private static List<GenericRecord> records(Path folder, String prefix) throws IOException {
    List<GenericRecord> records = new ArrayList<>();
    for (Path file : files(folder, prefix)) {
      try (DataFileReader<GenericRecord> reader =
          new DataFileReader<>(file.toFile(), new GenericDatumReader<>())) {
        reader.forEach(records::add);
      }
    }
    return records;
  }

  private static List<Path> files(Path folder, String prefix) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(Files::isRegularFile)
          .filter(file -> folder.relativize(file).toString().startsWith(prefix))
          .toList();
    }
  }

  private static Map<String, Object> byText(Object map) {
    return ((Map<?, ?>) map)
        .entrySet().stream()
            .collect(Collectors.toMap(entry -> entry.getKey().toString(), Map.Entry::getValue));
  }

  private static String bag(Stream<String> tuples) {
    return tuples.collect(Collectors.joining("),(", "{(", ")}"));
  }

  private static List<String> tuples(Map<String, Integer> values) {
    return values.entrySet().stream()
        .map(entry -> "(" + entry.getKey() + "," + entry.getValue() + ")")
        .toList();
  }
}
