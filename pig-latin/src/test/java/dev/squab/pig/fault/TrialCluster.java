package dev.squab.pig.fault;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.pig.fixture.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileUtil;

/** The cluster of {@code bin/squab-trial-cluster}, and ways to harm it. */
record TrialCluster(Path parent) {
  private static final String SCRIPT =
      Command.PROJECT.resolve("bin/squab-trial-cluster").toString();

  void start() throws Exception {
    // Inside the cluster's network Maven could fetch nothing, so any build happens first.
    Command.start(parent, Map.of(), List.of(Command.SQUAB, "-version")).succeeds();
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> holder().ifPresent(ProcessHandle::destroy)));
    command(parent, "start").succeeds();
  }

  void stop() throws Exception {
    command(parent, "stop").succeeds();
  }

  Command squab(Path folder, List<String> arguments) throws IOException {
    List<String> words = new ArrayList<>(List.of("run", Command.SQUAB));
    words.addAll(arguments);
    return command(folder, words.toArray(String[]::new));
  }

  Command fs(String... arguments) throws Exception {
    return command(
            parent, Stream.concat(Stream.of("fs"), Stream.of(arguments)).toArray(String[]::new))
        .succeeds();
  }

  Path logs() {
    return folder().resolve("logs");
  }

  /** The one application that a run has announced. */
  static String applicationOf(Command run) throws IOException {
    Matcher ids = Pattern.compile("application_\\d+_\\d+").matcher(run.errors());
    List<String> found = ids.results().map(id -> id.group()).distinct().toList();
    assertThat(found).as("%s", run.errors()).hasSize(1);
    return found.get(0);
  }

  /** Waits for an application and all its containers to end, and returns YARN's summary of it. */
  String awaitEnd(String application) throws Exception {
    Command.awaitThat(application + " ends", () -> summary(application).isPresent());
    Command.awaitThat("its containers end", () -> processes(application).isEmpty());
    return summary(application).orElseThrow();
  }

  /** Kills at once the cluster's processes whose command line holds {@code text}. */
  void kill(String text) {
    List<ProcessHandle> victims = processes(text);
    assertThat(victims).as(text).isNotEmpty();
    victims.forEach(ProcessHandle::destroyForcibly);
  }

  /** Takes away the node that does not hold the master: daemon, containers and disk. */
  void loseWorkerNode() {
    boolean masterOnFirst =
        processes("MasterMain").stream().anyMatch(master -> line(master).contains("/node1/"));
    String node = masterOnFirst ? "node2" : "node1";
    kill("-Dtrial.node=" + node);
    kill("/" + node + "/");
    FileUtil.fullyDelete(folder().resolve(node).toFile());
  }

  void loseShuffleFiles(String application) throws IOException {
    int lost = 0;
    for (String node : List.of("node1", "node2")) {
      try (Stream<Path> users = Files.list(folder().resolve(node).resolve("local/usercache"))) {
        for (Path user : users.toList()) {
          Path files = user.resolve("appcache").resolve(application).resolve("output");
          lost += Files.exists(files) && FileUtil.fullyDelete(files.toFile()) ? 1 : 0;
        }
      }
    }
    assertThat(lost).as("nodes with shuffle files").isPositive();
  }

  /** The task attempts that an application's containers began. */
  List<String> attempts(String application) throws IOException {
    try (Stream<Path> files = Files.walk(logs())) {
      return files
          .filter(file -> file.toString().contains(application))
          .map(file -> file.getFileName().toString())
          .filter(name -> name.startsWith("syslog_attempt_"))
          .toList();
    }
  }

  private Optional<String> summary(String application) throws IOException {
    return Files.readAllLines(logs().resolve("resourcemanager.log"), ISO_8859_1).stream()
        .filter(line -> line.contains("appId=" + application + ",name="))
        .findFirst();
  }

  /** The ancestor of all the cluster's processes, which end with it. */
  private Optional<ProcessHandle> holder() {
    try {
      return ProcessHandle.of(Long.parseLong(Files.readString(folder().resolve("pid")).strip()));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private List<ProcessHandle> processes(String text) {
    return holder()
        .orElseThrow()
        .descendants()
        .filter(process -> line(process).contains(text))
        .toList();
  }

  private static String line(ProcessHandle process) {
    try {
      return Files.readString(Path.of("/proc/" + process.pid() + "/cmdline"), ISO_8859_1);
    } catch (IOException e) {
      return "";
    }
  }

  private Path folder() {
    return parent.resolve("cluster");
  }

  private Command command(Path workFolder, String... words) throws IOException {
    return Command.start(
        workFolder,
        Map.of("SQUAB_TRIAL_DIR", folder().toString()),
        Stream.concat(Stream.of(SCRIPT), Stream.of(words)).toList());
  }
}
