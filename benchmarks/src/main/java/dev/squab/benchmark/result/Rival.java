package dev.squab.benchmark.result;

import static java.util.Comparator.comparingDouble;

import dev.squab.benchmark.Workload;
import dev.squab.benchmark.data.Size;
import dev.squab.benchmark.engine.Contender;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * What Squab is measured against: the fastest of some engines.
 *
 * @param target the geometric mean of speed-ups to reach; zero for none
 * @param floor the speed-up that each workload must reach; zero for none
 * @param userCodeFloor the same for workloads bound by the user's own code
 */
record Rival(
    String name, List<Contender> engines, double target, double floor, double userCodeFloor) {
  private static final List<Contender> TUNED_PIG = List.of(Contender.PIG_MR, Contender.PIG_TEZ);
  private static final List<Contender> DEFAULT_PIG =
      List.of(Contender.PIG_MR_DEFAULT, Contender.PIG_TEZ_DEFAULT);

  /** The faster tuned Pig, the faster default Pig, and each peer. */
  static List<Rival> under(Setting setting) {
    boolean tiny = setting.size().equals(Size.TINY);
    Rival tunedPig = new Rival("tuned Pig", TUNED_PIG, 0, 0, 0);
    Map<Contender, Double> targets;
    if (setting.cluster()) {
      targets = tiny ? Map.of() : Map.of(Contender.PIG_MR, 5.0, Contender.PIG_TEZ, 3.0);
    } else if (tiny) {
      targets = Map.of(Contender.PIG_MR_DEFAULT, 2.5);
    } else {
      tunedPig = new Rival(tunedPig.name, TUNED_PIG, 8, 3, 2);
      targets = Map.of(Contender.MAPREDUCE, 4.0, Contender.SPARK, 4.0, Contender.DUCKDB, 0.5);
    }
    List<Rival> rivals =
        new ArrayList<>(List.of(tunedPig, new Rival("default Pig", DEFAULT_PIG, 0, 0, 0)));
    for (Contender engine : Contender.values()) {
      if (engine.isPeer()) {
        double target = targets.getOrDefault(engine, 0.0);
        rivals.add(new Rival(engine.toString(), List.of(engine), target, 0, 0));
      }
    }
    return rivals;
  }

  double floorFor(Workload workload) {
    return workload.tags().contains("user-code") ? userCodeFloor : floor;
  }

  /** What Squab and the fastest of the engines cost, if both gave the right rows. */
  Optional<Match> match(Results results, Setting setting, Workload workload) {
    return engines.stream()
        .flatMap(engine -> results.usage(setting, workload, engine).stream())
        .min(comparingDouble(Usage::wallSeconds))
        .flatMap(
            theirs ->
                results
                    .usage(setting, workload, Contender.SQUAB)
                    .map(ours -> new Match(workload, theirs, ours)));
  }

  record Match(Workload workload, Usage theirs, Usage ours) {
    double ratio(ToDoubleFunction<Usage> figure) {
      return figure.applyAsDouble(theirs) / figure.applyAsDouble(ours);
    }

    double speedUp() {
      return ratio(Usage::wallSeconds);
    }
  }
}
