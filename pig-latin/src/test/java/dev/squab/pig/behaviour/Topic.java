package dev.squab.pig.behaviour;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A file of cases and of the inputs that they share. The README beside them gives the format. */
record Topic(Path file, List<Section> sections) {
  private static final String MARKER = "=== ";
  private static final Path FOLDER = Path.of("src/test/resources/behaviour");
  private static final Pattern WANTED = Pattern.compile(System.getProperty("cases", ""));

  static List<Topic> readAll() throws IOException {
    List<Topic> topics = new ArrayList<>();
    try (Stream<Path> files = Files.list(FOLDER)) {
      for (Path file : files.filter(path -> path.toString().endsWith(".cases")).sorted().toList()) {
        topics.add(read(file));
      }
    }
    return topics;
  }

  static Topic read(Path file) throws IOException {
    return new Topic(file, Section.split(Files.readAllLines(file), MARKER));
  }

  String name() {
    return file.getFileName().toString().replace(".cases", "");
  }

  /** All cases, or those in whose "topic: title" the property {@code cases} finds a match. */
  List<Case> wantedCases() {
    return sections.stream()
        .filter(Case::isCase)
        .map(Case::new)
        .filter(subject -> WANTED.matcher(name() + ": " + subject.title()).find())
        .toList();
  }

  Topic replace(Case old, Case recorded) {
    List<Section> replaced = new ArrayList<>(sections);
    replaced.set(sections.indexOf(old.section()), recorded.section());
    return new Topic(file, replaced);
  }

  void write() throws IOException {
    Files.writeString(
        file, sections.stream().map(section -> section.print(MARKER)).collect(joining("\n")));
  }
}
