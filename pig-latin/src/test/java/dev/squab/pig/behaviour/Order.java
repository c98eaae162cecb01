package dev.squab.pig.behaviour;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/** The orders that a script promises. What it does not promise is sorted before comparing. */
public enum Order {
  NONE,
  BAGS,
  ROWS_AND_BAGS;

  public List<String> normalize(List<String> rows) {
    return switch (this) {
      case NONE -> rows.stream().map(Order::sortBags).sorted().toList();
      case BAGS -> rows.stream().sorted().toList();
      case ROWS_AND_BAGS -> rows;
    };
  }

  /** Sorts the tuples of every bag in a printed row. Text that is no bag is left as it is. */
  static String sortBags(String row) {
    StringBuilder sorted = new StringBuilder();
    Deque<Integer> starts = new ArrayDeque<>();
    for (int index = 0; index < row.length(); index++) {
      char next = row.charAt(index);
      if (next == '}' && !starts.isEmpty()) {
        int start = starts.pop();
        List<String> tuples = splitOutsideParentheses(sorted.substring(start));
        if (tuples.stream().allMatch(tuple -> tuple.startsWith("("))) {
          Collections.sort(tuples);
          sorted.replace(start, sorted.length(), String.join(",", tuples));
        }
      }
      sorted.append(next);
      if (next == '{') {
        starts.push(sorted.length());
      }
    }
    return sorted.toString();
  }

  private static List<String> splitOutsideParentheses(String text) {
    List<String> parts = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int index = 0; index < text.length(); index++) {
      char next = text.charAt(index);
      if (next == '(') {
        depth++;
      } else if (next == ')') {
        depth--;
      } else if (next == ',' && depth == 0) {
        parts.add(text.substring(start, index));
        start = index + 1;
      }
    }
    parts.add(text.substring(start));
    return parts;
  }
}
