package dev.squab.benchmark.result;

import static java.lang.String.format;
import static java.util.Locale.ROOT;

import dev.squab.benchmark.Workload;
import dev.squab.benchmark.engine.Contender;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The results under one setting, as Markdown. */
public final class Report {
  private final Results results;
  private final Setting setting;
  private final List<Workload> workloads;
  private final List<Contender> engines;
  private final List<Rival> rivals;

  private Report(Results results, Setting setting, List<Workload> known) {
    this.results = results;
    this.setting = setting;
    engines =
        Arrays.stream(Contender.values())
            .filter(engine -> known.stream().anyMatch(one -> run(one, engine).isPresent()))
            .toList();
    workloads = known.stream().filter(workload -> !runs(workload).isEmpty()).toList();
    rivals =
        Rival.under(setting).stream()
            .filter(rival -> workloads.stream().anyMatch(one -> speedUp(rival, one).isPresent()))
            .toList();
  }

  /** A report for each setting that has results. */
  public static List<Report> all(Results results, List<Workload> workloads) {
    return results.settings().stream()
        .map(setting -> new Report(results, setting, workloads))
        .filter(report -> !report.workloads.isEmpty())
        .toList();
  }

  /** A name for this report's files. */
  public String name() {
    return setting.toString().toLowerCase(ROOT).replaceAll("\\W+", "-");
  }

  public String markdown() {
    return "## "
        + setting
        + "\n\n"
        + targets()
        + "Wall seconds, and how many times as fast Squab is:\n\n"
        + table(usage -> format(ROOT, "%.2f", usage.wallSeconds()), rivals)
        + (setting.cluster() ? "The client alone: " : "")
        + "CPU seconds / peak resident MB:\n\n"
        + table(
            usage -> format(ROOT, "%.1f / %d", usage.cpuSeconds(), usage.peakMegabytes()),
            List.of())
        + notes();
  }

  /** The speed-ups as SVG, if there are any. */
  public Optional<String> chart() {
    return rivals.isEmpty()
        ? Optional.empty()
        : Optional.of(Chart.draw(setting.toString(), workloads, rivals, this::speedUp));
  }

  private String targets() {
    List<List<String>> rows = new ArrayList<>();
    for (Rival rival : rivals) {
      List<Workload> counted =
          workloads.stream()
              .filter(workload -> workload.isForSpeed() && speedUp(rival, workload).isPresent())
              .toList();
      double logSum = 0;
      List<String> slow = new ArrayList<>();
      for (Workload workload : counted) {
        double speedUp = speedUp(rival, workload).orElseThrow();
        logSum += Math.log(speedUp);
        if (speedUp < rival.floorFor(workload)) {
          slow.add(workload.name());
        }
      }
      double mean = Math.exp(logSum / counted.size());
      String verdict = mean >= rival.target() ? "met" : "**missed**";
      if (!counted.isEmpty()) {
        rows.add(
            List.of(
                rival.name(),
                String.valueOf(counted.size()),
                times(mean),
                rival.target() == 0 ? "" : times(rival.target()) + ", " + verdict,
                String.join(", ", slow)));
      }
    }
    return rows.isEmpty()
        ? ""
        : grid(
            List.of("Against", "Workloads", "Geometric mean", "Target", "Under the floor"), rows);
  }

  private String table(Function<Usage, String> figure, List<Rival> against) {
    List<String> header = new ArrayList<>(List.of("Workload", "Input MB"));
    engines.forEach(engine -> header.add(engine.toString()));
    against.forEach(rival -> header.add("vs " + rival.name()));
    List<List<String>> rows = new ArrayList<>();
    for (Workload workload : workloads) {
      List<String> row = new ArrayList<>();
      row.add(workload.name());
      row.add(format(ROOT, "%.1f", runs(workload).get(0).inputBytes() / 1e6));
      for (Contender engine : engines) {
        row.add(run(workload, engine).map(run -> cell(run, figure)).orElse(""));
      }
      against.forEach(rival -> row.add(speedUp(rival, workload).map(Report::times).orElse("")));
      rows.add(row);
    }
    return grid(header, rows);
  }

  private String cell(Result run, Function<Usage, String> figure) {
    if (run.failure() != null) {
      return "**failed**";
    }
    return results.fault(run).isPresent() ? "**other rows**" : figure.apply(run.usage());
  }

  private String notes() {
    StringBuilder notes = new StringBuilder();
    for (Workload workload : workloads) {
      for (Result run : runs(workload)) {
        String subject = "- " + workload.name() + " on " + run.engine() + ": ";
        results.fault(run).ifPresent(fault -> notes.append(subject).append(fault).append('\n'));
        if (run.failure() == null && results.reference(run).isEmpty()) {
          notes.append(subject).append("no peer has run it, so its rows are unchecked\n");
        }
      }
      growth(workload).ifPresent(notes::append);
    }
    return notes.isEmpty() ? "" : notes + "\n";
  }

  /** Compares with a run of a tenth of the size, if there is one. */
  private Optional<String> growth(Workload workload) {
    for (Setting smaller : results.settings()) {
      if (new Setting(setting.size(), smaller.cluster(), smaller.heapMegabytes()).equals(setting)
          && 10 * smaller.size().megabytes() == setting.size().megabytes()
          && results.seconds(smaller, workload, Contender.SQUAB).isPresent()
          && results.seconds(setting, workload, Contender.SQUAB).isPresent()) {
        Usage before = results.typical(smaller, workload, Contender.SQUAB).orElseThrow().usage();
        Usage after = run(workload, Contender.SQUAB).orElseThrow().usage();
        return Optional.of(
            format(
                ROOT,
                "- %s on squab, from a tenth of the input: %s the time (target: at most 12x), %s the"
                    + " memory\n",
                workload.name(),
                times(after.wallSeconds() / before.wallSeconds()),
                times((double) after.peakMegabytes() / before.peakMegabytes())));
      }
    }
    return Optional.empty();
  }

  private Optional<Result> run(Workload workload, Contender engine) {
    return results.typical(setting, workload, engine);
  }

  private List<Result> runs(Workload workload) {
    return engines.stream().flatMap(engine -> run(workload, engine).stream()).toList();
  }

  private Optional<Double> speedUp(Rival rival, Workload workload) {
    return rival.speedUp(results, setting, workload);
  }

  private static String grid(List<String> header, List<List<String>> rows) {
    StringBuilder text = new StringBuilder("| " + String.join(" | ", header) + " |\n|---|");
    text.append("--:|".repeat(header.size() - 1)).append('\n');
    rows.forEach(row -> text.append("| ").append(String.join(" | ", row)).append(" |\n"));
    return text.append('\n').toString();
  }

  private static String times(double ratio) {
    return format(ROOT, "%.2fx", ratio);
  }
}
