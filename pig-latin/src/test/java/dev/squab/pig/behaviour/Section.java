package dev.squab.pig.behaviour;

import java.util.ArrayList;
import java.util.List;

/** A heading line such as {@code === table a.tsv}, and the lines up to the next such heading. */
record Section(String heading, List<String> lines) {
  /** Cuts at the lines that start with the marker. The first section has an empty heading. */
  static List<Section> split(List<String> lines, String marker) {
    List<Section> sections = new ArrayList<>();
    String heading = "";
    int start = 0;
    for (int index = 0; index < lines.size(); index++) {
      if (lines.get(index).startsWith(marker)) {
        sections.add(trimmed(heading, lines.subList(start, index)));
        heading = lines.get(index).substring(marker.length());
        start = index + 1;
      }
    }
    sections.add(trimmed(heading, lines.subList(start, lines.size())));
    return sections;
  }

  private static Section trimmed(String heading, List<String> lines) {
    int end = lines.size();
    while (end > 0 && lines.get(end - 1).isEmpty()) {
      end--;
    }
    return new Section(heading, List.copyOf(lines.subList(0, end)));
  }

  String kind() {
    return heading.split(" ", 2)[0];
  }

  String name() {
    return heading.substring(kind().length()).strip();
  }

  String text() {
    return String.join("\n", lines);
  }

  String print(String marker) {
    StringBuilder text = new StringBuilder(heading.isEmpty() ? "" : marker + heading + "\n");
    lines.forEach(line -> text.append(line).append('\n'));
    return text.toString();
  }
}
