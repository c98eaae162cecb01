package dev.squab.benchmark.result;

import dev.squab.benchmark.Workload;
import dev.squab.benchmark.data.Size;
import dev.squab.benchmark.engine.Contender;
import java.util.List;
import java.util.Optional;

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

  static List<Rival> under(Setting setting) {
    if (setting.cluster()) {
      return List.of(of(Contender.PIG_MR, 5), of(Contender.PIG_TEZ, 3), of(Contender.MAPREDUCE, 0));
    }
    if (setting.size().equals(Size.TINY)) {
      return List.of(of(Contender.PIG_MR_DEFAULT, 2.5), new Rival("tuned Pig", TUNED_PIG, 0, 0, 0));
    }
    return List.of(
        new Rival("tuned Pig", TUNED_PIG, 8, 3, 2),
        new Rival(
            "default Pig", List.of(Contender.PIG_MR_DEFAULT, Contender.PIG_TEZ_DEFAULT), 0, 0, 0),
        of(Contender.MAPREDUCE, 4),
        of(Contender.SPARK, 4),
        of(Contender.DUCKDB, 0.5));
  }

  private static Rival of(Contender engine, double target) {
    return new Rival(engine.toString(), List.of(engine), target, 0, 0);
  }

  double floorFor(Workload workload) {
    return workload.tags().contains("user-code") ? userCodeFloor : floor;
  }

  /** The rival's time over Squab's, if both gave the right rows. */
  Optional<Double> speedUp(Results results, Setting setting, Workload workload) {
    return engines.stream()
        .flatMap(engine -> results.seconds(setting, workload, engine).stream())
        .min(Double::compare)
        .flatMap(
            theirs ->
                results.seconds(setting, workload, Contender.SQUAB).map(ours -> theirs / ours));
  }
}
