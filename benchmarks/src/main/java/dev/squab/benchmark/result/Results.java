package dev.squab.benchmark.result;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.util.Comparator.comparingDouble;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.squab.benchmark.Workload;
import dev.squab.benchmark.engine.Contender;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Every result so far, kept as JSON lines so that a run which is cut short loses nothing. */
public final class Results {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Path file;
  private final List<Result> all = new ArrayList<>();

  public Results(Path file) throws IOException {
    this.file = file;
    if (Files.exists(file)) {
      for (String line : Files.readAllLines(file)) {
        all.add(JSON.readValue(line, Result.class));
      }
    }
  }

  public void add(Result result) throws IOException {
    Files.writeString(file, JSON.writeValueAsString(result) + "\n", CREATE, APPEND);
    all.add(result);
  }

  /** Why the result does not count: it failed, or its rows did not win the {@link Vote}. */
  public Optional<String> fault(Result result) {
    return Optional.ofNullable(result.failure()).or(() -> vote(result).objectionTo(result));
  }

  /** The other engines that gave the same rows. */
  public List<Contender> witnesses(Result result) {
    return vote(result).supporters(result).stream()
        .filter(engine -> engine != result.engine())
        .toList();
  }

  private Vote vote(Result result) {
    List<Result> runs =
        all.stream().filter(run -> run.failure() == null && run.sharesJobWith(result)).toList();
    return new Vote(
        runs.stream()
            .filter(run -> runs.stream().noneMatch(other -> other.replaces(run)))
            .toList());
  }

  List<Setting> settings() {
    return all.stream().map(Result::setting).distinct().toList();
  }

  /** Of the latest session's repeats, one with a fault if there is any, or else the median. */
  Optional<Result> typical(Setting setting, Workload workload, Contender engine) {
    List<Result> runs =
        all.stream()
            .filter(run -> run.setting().equals(setting) && run.engine() == engine)
            .filter(run -> run.workload().equals(workload.name()))
            .filter(run -> run.fingerprint() == workload.fingerprint())
            .toList();
    if (runs.isEmpty()) {
      return Optional.empty();
    }
    List<Result> repeats =
        runs.stream()
            .filter(run -> run.session() == runs.get(runs.size() - 1).session())
            .sorted(comparingDouble(run -> run.usage().wallSeconds()))
            .toList();
    return repeats.stream()
        .filter(run -> fault(run).isPresent())
        .findFirst()
        .or(() -> Optional.of(repeats.get(repeats.size() / 2)));
  }

  /** What the typical run cost, if the runs have no fault. */
  Optional<Usage> usage(Setting setting, Workload workload, Contender engine) {
    return typical(setting, workload, engine)
        .filter(run -> fault(run).isEmpty())
        .map(Result::usage);
  }
}
