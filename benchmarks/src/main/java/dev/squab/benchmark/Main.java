package dev.squab.benchmark;

import dev.squab.benchmark.data.Size;
import dev.squab.benchmark.engine.Contender;
import dev.squab.benchmark.engine.Project;
import dev.squab.benchmark.result.Report;
import dev.squab.benchmark.result.Result;
import dev.squab.benchmark.result.Results;
import dev.squab.benchmark.rows.Digest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command line of benchmarks/run. */
@Command(
    name = "benchmarks/run",
    description = "Generates data, times Squab and its peers on it, and compares their rows.",
    sortOptions = false,
    showDefaultValues = true)
public final class Main implements Callable<Integer> {
  private final Path root = Path.of(System.getProperty("squab.home", ".")).toAbsolutePath();

  @Option(
      names = {"-w", "--workloads"},
      split = ",",
      description = "Names or tags: all, speed, core, pigmix, language, format, user-code, memory.")
  private List<String> workloads = List.of("speed");

  @Option(
      names = {"-e", "--engines"},
      split = ",",
      description = "Any of ${COMPLETION-CANDIDATES}.")
  private List<Contender> engines = List.of(Contender.PIG_MR, Contender.PIG_TEZ, Contender.SQUAB);

  @Option(
      names = {"-s", "--size"},
      split = ",",
      description = "tiny, usual, 1gb, 10x, or megabytes of input.")
  private List<String> sizes = List.of("usual");

  @Option(
      names = {"-r", "--repeats"},
      description = "Runs of each; the table shows the median.")
  private int repeats = 1;

  @Option(names = "--heap", paramLabel = "MB", description = "Every engine's heap; 0 for its own.")
  private int heap;

  @Option(names = "--cluster", description = "Run on the YARN cluster of HADOOP_CONF_DIR.")
  private boolean onCluster;

  @Option(names = "--timeout", paramLabel = "SECONDS", description = "Stop a run after this long.")
  private int timeout = 1800;

  @Option(names = "--data", paramLabel = "FOLDER", description = "For data and scratch files.")
  private Path data = root.resolve("benchmarks/work/data");

  @Option(names = "--results", paramLabel = "FOLDER", description = "For results, charts and logs.")
  private Path resultFolder = root.resolve("benchmarks/work/results");

  @Option(names = "--generate", description = "Only generate the data.")
  private boolean onlyGenerate;

  @Option(names = "--report", description = "Only print the results so far.")
  private boolean onlyReport;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Print this help.")
  boolean help;

  public static void main(String[] arguments) {
    CommandLine command = new CommandLine(new Main());
    command.setExecutionExceptionHandler(
        (failure, line, parsed) -> {
          System.err.println(
              failure instanceof IllegalArgumentException ? failure.getMessage() : failure);
          return 2;
        });
    System.exit(command.execute(arguments));
  }

  /** Returns 1 if a run failed or gave other rows. */
  @Override
  public Integer call() throws IOException, InterruptedException {
    List<Workload> known = Workload.readAll(root.resolve("benchmarks/workloads"));
    List<Workload> chosen = choose(known);
    Runner runner = runner();
    Results results = new Results(resultFolder.resolve("results.jsonl"));
    List<Result> made = new ArrayList<>();
    for (Size size : onlyReport ? List.<Size>of() : sizes.stream().map(Size::parse).toList()) {
      for (Workload workload : chosen) {
        long bytes = runner.provide(workload, size);
        System.err.printf(Locale.ROOT, "%s, %.1f MB%n", workload.name(), bytes / 1e6);
        // Engines take turns, so that a drift in the machine's speed touches all alike.
        for (Contender engine : onlyGenerate ? List.<Contender>of() : turns(runner, workload)) {
          if (!engine.isPeer() && made.stream().noneMatch(run -> run.engine() == engine)) {
            // The first run builds Squab and its class archive.
            runner.run(workload, Size.TINY, engine);
          }
          Result result = runner.run(workload, size, engine);
          results.add(result);
          made.add(result);
          print(result, results);
        }
      }
    }
    if (!onlyGenerate) {
      report(results, known);
    }
    return made.stream().anyMatch(result -> results.fault(result).isPresent()) ? 1 : 0;
  }

  private List<Workload> choose(List<Workload> known) {
    List<Workload> chosen = new ArrayList<>();
    for (String word : workloads) {
      if (!chosen.addAll(known.stream().filter(workload -> workload.answersTo(word)).toList())) {
        List<String> names = known.stream().map(Workload::name).toList();
        throw new IllegalArgumentException("No workload answers to '" + word + "' among " + names);
      }
    }
    return chosen.stream().distinct().toList();
  }

  private Runner runner() throws IOException {
    Optional<Path> cluster = Optional.empty();
    if (onCluster) {
      String siteFiles = System.getenv("HADOOP_CONF_DIR");
      if (siteFiles == null) {
        throw new IllegalArgumentException("--cluster needs HADOOP_CONF_DIR");
      }
      cluster = Optional.of(Path.of(siteFiles).toAbsolutePath());
    }
    Path folder = Files.createDirectories(data.toAbsolutePath());
    return new Runner(
        Instant.now().toEpochMilli(),
        new Project(root),
        new Storage(folder, cluster),
        folder,
        Files.createDirectories(resultFolder.resolve("logs").toAbsolutePath()),
        heap == 0 ? OptionalInt.empty() : OptionalInt.of(heap),
        cluster,
        Duration.ofSeconds(timeout));
  }

  private List<Contender> turns(Runner runner, Workload workload) {
    List<Contender> turns = new ArrayList<>();
    for (int repeat = 0; repeat < repeats; repeat++) {
      engines.stream()
          .filter(engine -> engine.engine(runner.project()).supports(workload, onCluster))
          .forEach(turns::add);
    }
    return turns;
  }

  private static void print(Result result, Results results) {
    List<Contender> witnesses = results.witnesses(result);
    String checked = witnesses.isEmpty() ? "" : ", as " + Contender.names(witnesses);
    long rows = result.outputs().values().stream().mapToLong(Digest::rows).sum();
    System.err.printf(
        Locale.ROOT,
        "  %-16s %7.2f s %7.1f s CPU %6d MB  %s%n",
        result.engine(),
        result.usage().wallSeconds(),
        result.usage().cpuSeconds(),
        result.usage().peakMegabytes(),
        results.fault(result).map(fault -> "FAULT: " + fault).orElse(rows + " rows" + checked));
  }

  private void report(Results results, List<Workload> known) throws IOException {
    StringBuilder markdown = new StringBuilder();
    for (Report report : Report.all(results, known)) {
      markdown.append(report.markdown());
      Optional<String> chart = report.chart();
      if (chart.isPresent()) {
        Files.writeString(resultFolder.resolve(report.name() + ".svg"), chart.get());
      }
    }
    Files.writeString(resultFolder.resolve("results.md"), markdown);
    System.out.print(markdown);
  }
}
