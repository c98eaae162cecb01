package dev.squab.pig.verify;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A row without what Pig leaves open: the order within bags and maps, and the last digits of
 * doubles, which depend on the order in which they were added.
 */
final class LooseText {
  private static final Pattern DOUBLE =
      Pattern.compile("\\d+\\.\\d{9,}(E-?\\d{1,3})?|\\d+\\.\\d+E-?\\d{1,3}");
  private static final MathContext DIGITS = new MathContext(10);
  private static final String OPENING = "({[";
  private static final String CLOSING = ")}]";

  private record Group(char opening, List<String> items, StringBuilder item) {
    Group(char opening) {
      this(opening, new ArrayList<>(), new StringBuilder());
    }

    void endItem() {
      items.add(item.toString());
      item.setLength(0);
    }
  }

  private LooseText() {}

  static String of(String row) {
    return sorted(
        DOUBLE
            .matcher(row)
            .replaceAll(
                number -> {
                  BigDecimal rounded = new BigDecimal(number.group()).round(DIGITS);
                  return Double.toString(rounded.doubleValue());
                }));
  }

  /** Text whose brackets do not pair up is left as it is. */
  private static String sorted(String row) {
    Deque<Group> open = new ArrayDeque<>(List.of(new Group('(')));
    for (int i = 0; i < row.length(); i++) {
      char character = row.charAt(i);
      Group group = open.getFirst();
      if (OPENING.indexOf(character) >= 0) {
        open.addFirst(new Group(character));
      } else if (open.size() > 1 && character == ',') {
        group.endItem();
      } else if (open.size() > 1 && character == CLOSING.charAt(OPENING.indexOf(group.opening))) {
        open.removeFirst().endItem();
        if (group.opening != '(') {
          group.items.sort(null);
        }
        open.getFirst()
            .item
            .append(group.opening)
            .append(String.join(",", group.items))
            .append(character);
      } else {
        group.item.append(character);
      }
    }
    return open.size() == 1 ? open.getFirst().item.toString() : row;
  }
}
