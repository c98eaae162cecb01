package dev.squab.pig.random;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Random expressions over some columns. They keep away from the places where Pig is known to be
 * wrong: no remainder by zero, ABS of doubles only, and no negative zero to become a key.
 */
final class Expressions {
  private final Dice dice;
  private final List<Term> leaves = new ArrayList<>();

  Expressions(Dice dice, List<Term> columns) {
    this.dice = dice;
    for (Term column : columns) {
      leaves.add(column);
      if (column.kind() == Kind.TUPLE) {
        leaves.addAll(Shape.terms(column + ".", column.shape().fields()));
      } else if (column.kind() == Kind.MAP) {
        leaves.add(new Term(column + "#" + dice.oneOf("'a'", "'b'"), Kind.UNTYPED_TEXT));
      }
    }
  }

  Term any() {
    if (dice.oneIn(2)) {
      return dice.pick(leaves);
    }
    Kind kind =
        dice.oneOf(Kind.INT, Kind.INT, Kind.LONG, Kind.FLOAT, Kind.DOUBLE, Kind.TEXT, Kind.TEXT);
    return of(kind, dice.between(1, 2));
  }

  /** A scalar with few distinct values, as a rule. */
  Term key() {
    Optional<Term> leaf = dice.pick(leaves, term -> term.kind().isScalar());
    return leaf.isEmpty() || dice.oneIn(5) ? of(dice.oneOf(Kind.INT, Kind.TEXT), 1) : leaf.get();
  }

  boolean canGive(Kind kind) {
    return !kind.isUntyped() || leaves.stream().anyMatch(term -> term.kind() == kind);
  }

  /** A term that can be joined with the key. */
  Term matching(Term key) {
    Kind kind = key.kind();
    if (kind.isNumber() && dice.oneIn(4)) {
      return of(dice.oneOf(Kind.INT, Kind.LONG, Kind.DOUBLE), 0);
    }
    if (kind.isUntyped()) {
      return dice.pick(leaves, term -> term.kind().isUntyped()).orElseGet(() -> of(Kind.INT, 0));
    }
    return of(kind, 0);
  }

  Term of(Kind kind, int depth) {
    if (depth == 0) {
      return leaf(kind);
    }
    int below = dice.below(depth);
    String text =
        switch (dice.below(8)) {
          case 0 ->
              "(%s ? %s : %s)".formatted(condition(below), of(kind, below), operand(kind, below));
          case 1 ->
              "(case when %s then %s when %s then %s end)"
                  .formatted(condition(0), leaf(kind), condition(0), constant(kind));
          default -> kind == Kind.TEXT ? text(below) : number(kind, below);
        };
    return new Term(text, kind);
  }

  String condition(int depth) {
    if (depth > 0) {
      return "%s(%s %s %s)"
          .formatted(
              dice.oneIn(5) ? "not " : "",
              condition(depth - 1),
              dice.oneOf("and", "or", "or"),
              condition(dice.below(depth)));
    }
    String comparison = dice.oneOf("==", "!=", "!=", "<", "<=", ">", ">=");
    Term left = key();
    return switch (dice.below(10)) {
      case 0 -> dice.pick(leaves) + dice.oneOf(" is null", " is not null", " is not null");
      case 1 -> leaf(Kind.TEXT) + " matches " + dice.oneOf("'a.*'", "'.*b.*'", "'[^0-9]+'");
      case 2 -> "%s in (1, %d, %d)".formatted(leaf(Kind.INT), dice.below(5), dice.below(9));
      case 3, 4 -> compare(left, comparison, matching(left).text());
      default -> compare(left, comparison, constant(left.kind()));
    };
  }

  private String compare(Term left, String comparison, String right) {
    return left + " " + (left.kind() == Kind.BOOLEAN ? "==" : comparison) + " " + right;
  }

  private String number(Kind kind, int depth) {
    Term left = of(kind, depth);
    boolean whole = kind == Kind.INT || kind == Kind.LONG;
    String zero = kind == Kind.FLOAT ? "0.0f" : "0.0";
    return switch (dice.below(8)) {
      case 0 -> "(%s / %s)".formatted(left, whole ? operand(kind, depth) : "2");
      case 1 -> whole ? "(%s %% %d)".formatted(left, dice.between(2, 4)) : left.text();
      case 2 -> "(%s * %s%s)".formatted(left, operand(Kind.INT, 0), whole ? "" : " + " + zero);
      case 3, 4 -> call(kind, depth);
      default -> "(%s %s %s)".formatted(left, dice.oneOf("+", "-"), operand(kind, depth));
    };
  }

  private String call(Kind kind, int depth) {
    return switch (kind) {
      case INT ->
          dice.oneIn(2) ? "INDEXOF(" + of(Kind.TEXT, depth) + ", 'b', 0)" : "(-" + leaf(kind) + ")";
      case LONG -> dice.oneIn(3) ? "ROUND(" + of(Kind.DOUBLE, depth) + ")" : size();
      case DOUBLE -> dice.oneOf("FLOOR(", "ABS(") + of(kind, depth) + ")";
      default -> "((float)" + of(Kind.INT, depth) + ")";
    };
  }

  private String size() {
    Optional<Term> sized = dice.pick(leaves, term -> !term.kind().isScalar());
    return "SIZE(" + sized.orElseGet(() -> leaf(Kind.TEXT)) + ")";
  }

  private String text(int depth) {
    Term text = of(Kind.TEXT, depth);
    return switch (dice.below(6)) {
      case 0 -> "CONCAT(%s, %s)".formatted(text, dice.oneIn(2) ? leaf(Kind.TEXT) : "'-'");
      case 1 -> "SUBSTRING(%s, %d, 2)".formatted(text, dice.below(2));
      case 2 -> "REPLACE(" + text + ", 'a', 'xy')";
      case 3 -> "REGEX_EXTRACT(" + text + ", '([a-z]+)', 1)";
      default -> dice.oneOf("UPPER", "LOWER", "TRIM") + "(" + text + ")";
    };
  }

  /** The second operand: a constant, a term of the kind, or an untyped field that Pig casts. */
  private String operand(Kind kind, int depth) {
    Optional<Term> untyped = dice.pick(leaves, term -> term.kind().isUntyped());
    if (untyped.isPresent() && dice.oneIn(4)) {
      return untyped.get().text();
    }
    return dice.oneIn(2) ? constant(kind) : of(kind, depth).text();
  }

  private Term leaf(Kind kind) {
    Optional<Term> same = dice.pick(leaves, term -> term.kind() == kind);
    boolean castable = kind.isNumber() || kind == Kind.TEXT;
    if (same.isPresent() && !(castable && dice.oneIn(5))) {
      return same.get();
    }
    String text =
        dice.pick(leaves, term -> castable && castsTo(term.kind(), kind))
            .map(term -> "((" + kind.pigType() + ")" + term + ")")
            .orElseGet(() -> "((" + kind.pigType() + ")" + constant(kind) + ")");
    return new Term(text, kind);
  }

  private static boolean castsTo(Kind from, Kind to) {
    // Text made from a long may not fit an int, and Pig clamps it.
    return from.isNumber() || from.isUntyped() || (from == Kind.TEXT && to == Kind.TEXT);
  }

  private String constant(Kind kind) {
    int number = dice.below(7);
    return switch (kind) {
      case LONG -> number + "L";
      case FLOAT -> number + ".5f";
      case DOUBLE, FRACTION -> number + dice.oneOf(".0", ".25");
      case TEXT, UNTYPED_TEXT -> dice.oneOf("'a'", "'b'", "'ab'", "'7'");
      case BOOLEAN -> dice.oneOf("true", "false");
      case DATETIME -> "ToDate('2020-02-15T08:30:00.000Z')";
      default -> Integer.toString(number);
    };
  }
}
