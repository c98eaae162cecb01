package dev.squab.benchmark.result;

import static java.lang.String.format;
import static java.util.Locale.ROOT;
import static java.util.stream.Collectors.joining;

import dev.squab.benchmark.Workload;
import dev.squab.benchmark.engine.Contender;
import dev.squab.benchmark.result.Rival.Match;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** The results under one setting, as Markdown. */
public final class Report {
  private final Results results;
  private final Setting setting;
  private final List<Workload> workloads;
  private final List<Contender> engines;
  private final List<Rival> rivals;

  /** The rivals that get a column and a place in the chart. */
  private final List<Rival> featured;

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
    List<Rival> targeted = rivals.stream().filter(rival -> rival.target() > 0).toList();
    featured = targeted.isEmpty() ? rivals.stream().limit(1).toList() : targeted;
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
    return "### "
        + setting
        + "\n\n"
        + means()
        + "Wall seconds, and how many times as fast Squab is:\n\n"
        + table(usage -> format(ROOT, "%.2f", usage.wallSeconds()), featured)
        + (setting.cluster() ? "The client alone: " : "")
        + "CPU seconds / peak resident MB:\n\n"
        + table(
            usage -> format(ROOT, "%.1f / %d", usage.cpuSeconds(), usage.peakMegabytes()),
            List.of())
        + notes();
  }

  /** The speed-ups as SVG, if there are any. */
  public Optional<String> chart() {
    return featured.isEmpty()
        ? Optional.empty()
        : Optional.of(Chart.draw(setting.toString(), workloads, featured, this::speedUp));
  }

  private String means() {
    List<List<String>> rows = new ArrayList<>();
    for (Rival rival : rivals) {
      List<Match> matches =
          workloads.stream()
              .filter(Workload::isForSpeed)
              .flatMap(workload -> rival.match(results, setting, workload).stream())
              .toList();
      if (!matches.isEmpty()) {
        rows.add(means(rival, matches));
      }
    }
    List<String> header =
        List.of("Against", "Workloads", "Wall", "CPU", "Peak memory", "Target", "Under the floor");
    return rows.isEmpty()
        ? ""
        : "Geometric means of the peer's figure over Squab's. Tuned Pig and default Pig are the faster\n"
            + "back end on each workload.\n\n"
            + grid(header, rows);
  }

  private List<String> means(Rival rival, List<Match> matches) {
    double speedUp = mean(matches, Usage::wallSeconds);
    String verdict = speedUp >= rival.target() ? ", met" : ", **missed**";
    return List.of(
        rival.name(),
        String.valueOf(matches.size()),
        times(speedUp),
        // On a cluster these cover only the client, so their ratios would say nothing.
        setting.cluster() ? "" : times(mean(matches, Usage::cpuSeconds)),
        setting.cluster() ? "" : times(mean(matches, Usage::peakMegabytes)),
        rival.target() == 0 ? "" : times(rival.target()) + verdict,
        matches.stream()
            .filter(match -> match.speedUp() < rival.floorFor(match.workload()))
            .map(match -> match.workload().name())
            .collect(joining(", ")));
  }

  private static double mean(List<Match> matches, ToDoubleFunction<Usage> figure) {
    return Math.exp(
        matches.stream().mapToDouble(match -> Math.log(match.ratio(figure))).sum()
            / matches.size());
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
        Optional<String> fault = results.fault(run);
        if (fault.isPresent()) {
          notes.append(subject).append(fault.get()).append('\n');
        } else if (!run.engine().isPeer() && results.witnesses(run).isEmpty()) {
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
          && results.usage(smaller, workload, Contender.SQUAB).isPresent()
          && results.usage(setting, workload, Contender.SQUAB).isPresent()) {
        Usage before = results.usage(smaller, workload, Contender.SQUAB).orElseThrow();
        Usage after = results.usage(setting, workload, Contender.SQUAB).orElseThrow();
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
    return rival.match(results, setting, workload).map(Match::speedUp);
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
