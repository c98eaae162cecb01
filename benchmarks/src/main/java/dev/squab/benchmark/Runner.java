package dev.squab.benchmark;

import dev.squab.benchmark.data.Size;
import dev.squab.benchmark.data.Table;
import dev.squab.benchmark.engine.Contender;
import dev.squab.benchmark.engine.Project;
import dev.squab.benchmark.engine.Trial;
import dev.squab.benchmark.result.Result;
import dev.squab.benchmark.result.Setting;
import dev.squab.benchmark.rows.Digest;
import dev.squab.benchmark.rows.Outputs;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.apache.commons.io.FileUtils;

/** Runs one workload on one engine, digests what it stored, and removes it. */
record Runner(
    long session,
    Project project,
    Storage storage,
    Path scratchParent,
    Path logs,
    OptionalInt heapMegabytes,
    Optional<Path> cluster,
    Duration limit) {

  /** Generates the workload's tables, and returns their length in bytes. */
  long provide(Workload workload, Size size) throws IOException {
    long bytes = 0;
    for (Table table : workload.tables()) {
      bytes += storage.provide(table, size);
    }
    return bytes;
  }

  Result run(Workload workload, Size size, Contender engine)
      throws IOException, InterruptedException {
    long bytes = provide(workload, size);
    Path scratch = Files.createTempDirectory(scratchParent, "run-");
    var output = storage.newFolder(scratch.getFileName().toString());
    try {
      String data = storage.tables(size).toString();
      Trial trial =
          new Trial(workload, data, bytes, output.toString(), scratch, heapMegabytes, cluster);
      Path log = logs.resolve(workload.name() + "." + size.name() + "." + engine + ".log");
      // Tez links jars into the working folder, so that must not be where Pig keeps them.
      Path working = Files.createDirectory(scratch.resolve("working"));
      TimedProcess process =
          TimedProcess.run(engine.engine(project).process(trial), working, log, limit);
      String failure = process.failure();
      Map<String, Digest> digests = Map.of();
      try {
        digests = failure == null ? digests(workload, output) : digests;
      } catch (FileNotFoundException e) {
        failure = "an output is missing; see logs/" + log.getFileName();
      }
      return new Result(
          session,
          new Setting(size, cluster.isPresent(), heapMegabytes.orElse(0)),
          workload.name(),
          workload.fingerprint(),
          bytes,
          engine,
          process.usage(),
          digests,
          failure);
    } finally {
      storage.files.delete(output, true);
      FileUtils.deleteDirectory(scratch.toFile());
    }
  }

  private Map<String, Digest> digests(Workload workload, org.apache.hadoop.fs.Path folder)
      throws IOException {
    Map<String, Digest> digests = new LinkedHashMap<>();
    for (String name : workload.outputs()) {
      digests.put(
          name,
          Outputs.digest(storage.files, folder.suffix("/" + name), workload.comparison(name)));
    }
    return digests;
  }
}
