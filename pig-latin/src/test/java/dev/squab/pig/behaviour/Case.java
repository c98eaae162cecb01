package dev.squab.pig.behaviour;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** One script of a topic file, with its answer. */
record Case(Section section) {
  private static final String MARKER = "--- ";
  private static final Map<String, Order> KINDS =
      Map.of("case", Order.NONE, "ordered-bags", Order.BAGS, "ordered", Order.ROWS_AND_BAGS);

  static boolean isCase(Section section) {
    return KINDS.containsKey(section.kind());
  }

  String title() {
    return section.name();
  }

  String script() {
    return parts().get(0).text();
  }

  /** A regular expression for the message, if the script must fail. */
  Optional<String> error() {
    return part("error").map(Section::text);
  }

  /** Whether Pig is wrong here, so that the answer is model-labelled and not recorded. */
  boolean differsFromPig() {
    return part("pig-differs").isPresent();
  }

  /** The expected outputs, as {@link #spell} gives them. Empty before they are recorded. */
  String answer() {
    return parts().stream()
        .filter(part -> part.kind().equals("rows"))
        .map(part -> part.print(MARKER))
        .collect(joining());
  }

  boolean accepts(Outcome outcome) {
    if (outcome instanceof Outcome.Failure failure) {
      return error().isPresent()
          && Pattern.compile(error().get()).matcher(failure.message()).find();
    }
    return !answer().isEmpty() && answer().equals(spell(outcome));
  }

  String spell(Outcome outcome) {
    if (!(outcome instanceof Outcome.Rows rows)) {
      return outcome.toString();
    }
    StringBuilder text = new StringBuilder();
    rows.normalize(KINDS.get(section.kind()))
        .outputs()
        .forEach(
            (name, lines) ->
                text.append(new Section("rows " + name, RowText.print(lines)).print(MARKER)));
    return text.toString();
  }

  Case withAnswer(Outcome.Rows rows) {
    List<String> lines = new ArrayList<>(parts().get(0).lines());
    lines.addAll(List.of(spell(rows).split("\n")));
    return new Case(new Section(section.heading(), lines));
  }

  private Optional<Section> part(String kind) {
    return parts().stream().filter(part -> part.kind().equals(kind)).findFirst();
  }

  private List<Section> parts() {
    return Section.split(section.lines(), MARKER);
  }
}
