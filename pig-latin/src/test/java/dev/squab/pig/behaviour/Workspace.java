package dev.squab.pig.behaviour;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;

/** A folder that holds the inputs of a topic, in which its cases run one at a time. */
final class Workspace implements AutoCloseable {
  private static final Pattern STORED_ALIAS = Pattern.compile("\\bout(\\d+|_\\w+)?\\b");

  private final Path folder = Files.createTempDirectory("squab-topic");
  private final FileSystem files = FileSystem.getLocal(new Configuration());
  private final List<String> relations = new ArrayList<>();

  Workspace(Topic topic) throws IOException {
    add(Topic.read(topic.file().resolveSibling("common.inputs")));
    add(topic);
    write("events.tsv", events());
  }

  Outcome run(Engine engine, Case subject) throws IOException {
    // The script's cd may move the file system that the whole JVM shares.
    org.apache.hadoop.fs.Path home = files.getWorkingDirectory();
    PrintStream console = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      Outcome outcome = ScriptRunner.run(engine, complete(subject.script()), folder);
      // Squab's filter for Tez's chatter is not yet on this stream when the last DAG's line comes.
      List<String> lines =
          printed.toString(UTF_8).lines().filter(line -> !line.contains("Completed Dag")).toList();
      if (outcome instanceof Outcome.Rows rows && !lines.isEmpty()) {
        rows.outputs().put("stdout", lines);
      }
      return outcome;
    } finally {
      System.setOut(console);
      files.setWorkingDirectory(home);
    }
  }

  @Override
  public void close() {
    FileUtils.deleteQuietly(folder.toFile());
  }

  /** Declares the shared relations that the script names, and stores those called out. */
  private String complete(String script) {
    String loads =
        relations.stream()
            .filter(statement -> names(script, statement.split(" ", 2)[0]))
            .collect(joining("\n"));
    String stores =
        STORED_ALIAS
            .matcher(script)
            .results()
            .map(MatchResult::group)
            .distinct()
            .map(alias -> "store " + alias + " into '$OUT/" + alias + "';")
            .collect(joining("\n"));
    return String.join("\n", "cd $DIR;", loads, script, stores, "");
  }

  private static boolean names(String script, String alias) {
    return Pattern.compile("(?<![\\w'/])" + alias + "\\b").matcher(script).find();
  }

  private void add(Topic topic) throws IOException {
    for (Section section : topic.sections()) {
      switch (section.kind()) {
        case "relations" -> relations.addAll(section.lines());
        case "table" ->
            write(section.name(), section.lines().stream().map(RowText::parse).toList());
        case "file" -> write(section.name(), section.lines());
        default -> {}
      }
    }
  }

  private void write(String name, List<String> lines) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Files.write(file, lines);
  }

  /** Enough rows to fill several batches and to spill, with nulls and one hot user. */
  private static List<String> events() {
    Random random = new Random(1);
    List<String> rows = new ArrayList<>();
    for (int id = 0; id < 1500; id++) {
      String user = random.nextInt(3) == 0 ? "hot" : "user" + random.nextInt(120);
      rows.add(
          String.join(
              "\t",
              Integer.toString(id),
              random.nextInt(25) == 0 ? "" : user,
              Integer.toString(random.nextInt(12)),
              random.nextInt(10) == 0 ? "" : Double.toString(random.nextInt(4000) / 4.0),
              "w" + random.nextInt(30) + " w" + random.nextInt(300)));
    }
    return rows;
  }
}
