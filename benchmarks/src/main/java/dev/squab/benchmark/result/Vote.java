package dev.squab.benchmark.result;

import dev.squab.benchmark.engine.Contender;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Which rows are right among runs of one job: those that the most programs gave. Pig is one program
 * on any back end, since these share most of their faults; the number of engines only breaks a tie.
 * A tie that remains has no winner, so Squab never wins without a peer on its side.
 */
record Vote(List<Result> runs) {
  private static final Comparator<List<Contender>> BY_WEIGHT =
      Comparator.<List<Contender>>comparingLong(
              engines -> engines.stream().map(Contender::program).distinct().count())
          .thenComparingInt(List::size);

  /** How the run's rows differ from others that have at least as much weight, if there are any. */
  Optional<String> objectionTo(Result result) {
    List<Contender> own = supporters(result);
    return runs.stream()
        .filter(other -> result.differenceFrom(other).isPresent())
        .max(Comparator.comparing(this::supporters, BY_WEIGHT))
        .filter(other -> BY_WEIGHT.compare(supporters(other), own) >= 0)
        .map(
            other ->
                "differs from %s in %s"
                    .formatted(
                        Contender.names(supporters(other)),
                        result.differenceFrom(other).orElseThrow()));
  }

  /** The engines that gave the same rows as the run. */
  List<Contender> supporters(Result result) {
    return runs.stream()
        .filter(other -> result.differenceFrom(other).isEmpty())
        .map(Result::engine)
        .distinct()
        .sorted()
        .toList();
  }
}
