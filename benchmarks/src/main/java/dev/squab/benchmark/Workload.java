package dev.squab.benchmark;

import dev.squab.benchmark.data.Table;
import dev.squab.benchmark.data.Tables;
import dev.squab.benchmark.rows.Comparison;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A folder with a script.pig, whose comments say how to compare its rows, and perhaps a query.sql.
 */
public record Workload(Path folder, String script, Optional<String> query) {
  /** Reads every workload under a folder, in the order of their names. */
  public static List<Workload> readAll(Path parent) throws IOException {
    List<Workload> workloads = new ArrayList<>();
    try (Stream<Path> folders = Files.list(parent)) {
      for (Path folder : folders.filter(Files::isDirectory).sorted().toList()) {
        Path query = folder.resolve("query.sql");
        workloads.add(
            new Workload(
                folder,
                Files.readString(folder.resolve("script.pig")),
                Files.exists(query) ? Optional.of(Files.readString(query)) : Optional.empty()));
      }
    }
    return workloads;
  }

  public String name() {
    return folder.getFileName().toString();
  }

  public List<String> tags() {
    return find("(?m)^-- tags: (.*)").flatMap(line -> Arrays.stream(line.split(" "))).toList();
  }

  /** Whether an option's word selects this workload. */
  boolean answersTo(String word) {
    return switch (word) {
      case "all" -> true;
      case "speed" -> isForSpeed();
      default -> name().equals(word) || tags().contains(word);
    };
  }

  /** The others exist to be run with too small a heap, and count in no mean. */
  public boolean isForSpeed() {
    return !List.of("memory", "user-code").containsAll(tags());
  }

  public List<Table> tables() {
    return find("'\\$DATA/(\\w+)'").map(Tables::named).toList();
  }

  /** The outputs to compare: all but one named scratch. */
  public List<String> outputs() {
    return find("INTO '\\$OUT/(?!scratch')(\\w+)'").toList();
  }

  public Comparison comparison(String output) {
    return new Comparison(
        columns("inexact: " + output),
        columns("ordered: " + output),
        columns("ordered: " + output + " \\S+ within"));
  }

  /** Changes with the script, the query or the data, so that old results are not mixed with new. */
  public int fingerprint() {
    return Objects.hash(script, query.orElse(""), Tables.VERSION);
  }

  private List<Integer> columns(String directive) {
    return find("(?m)^-- " + directive + " ([0-9,]+)")
        .flatMap(list -> Arrays.stream(list.split(",")))
        .map(Integer::valueOf)
        .toList();
  }

  private Stream<String> find(String expression) {
    Matcher matcher = Pattern.compile(expression).matcher(script);
    return matcher.results().map(match -> match.group(1)).distinct();
  }
}
