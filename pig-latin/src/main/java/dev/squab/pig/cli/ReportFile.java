package dev.squab.pig.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.squab.engine.JobResult;
import dev.squab.report.RunReport;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.pig.PigRunner.ReturnCode;
import org.jspecify.annotations.Nullable;

/** Collects a run's jobs, and writes the report that {@code --report} asks for. */
final class ReportFile {
  private final Path target;
  private final List<JobResult> results = Collections.synchronizedList(new ArrayList<>());
  private String name = "";
  private String script = "";

  private ReportFile(Path target) {
    this.target = target;
  }

  /** Fails at once if the report could not be written at the end. */
  static ReportFile at(String file) throws UsageException {
    Path target = Path.of(file).toAbsolutePath();
    if (!file.endsWith(".html") && !file.endsWith(".json")) {
      throw new UsageException(
          "a report's name must end in .html or .json: " + file, ReturnCode.ILLEGAL_ARGS);
    }
    if (Files.isDirectory(target) || !Files.isWritable(requireNonNull(target.getParent()))) {
      throw new UsageException("cannot write the report " + target, ReturnCode.ILLEGAL_ARGS);
    }
    return new ReportFile(target);
  }

  /** The text as written: parameters may hold secrets. */
  void setScript(String name, String text) {
    this.name = name;
    this.script = text;
  }

  void add(JobResult result) {
    results.add(result);
  }

  void write(@Nullable String failure) throws IOException {
    if (failure == null) {
      failure =
          List.copyOf(results).stream()
              .map(JobResult::failure)
              .filter(Objects::nonNull)
              .map(Throwable::getMessage)
              .findFirst()
              .orElse(null);
    }
    String title = name.isEmpty() ? "Pig Latin" : new File(name).getName();
    RunReport report = RunReport.of(title, sources(), List.copyOf(results), failure);
    Files.writeString(
        target, target.toString().endsWith(".json") ? report.toJson() : report.toHtml());
  }

  /** The script under the name that its statements know it by, and the macro files. */
  private Map<String, String> sources() throws IOException {
    List<String> files =
        List.copyOf(results).stream()
            .flatMap(result -> result.outline().stages().stream())
            .flatMap(stage -> stage.steps().stream())
            .map(step -> step.origin().file())
            .distinct()
            .toList();
    String main =
        files.stream()
            .filter(file -> new File(file).getName().equals(new File(name).getName()))
            .findFirst()
            .orElse("");
    Map<String, String> sources = new LinkedHashMap<>(Map.of(main, script));
    for (String file : files) {
      if (!file.equals(main) && new File(file).isFile()) {
        sources.put(file, new String(Files.readAllBytes(Path.of(file)), UTF_8));
      }
    }
    return sources;
  }
}
