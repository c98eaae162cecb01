package dev.squab.pig.random;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/** A text file with nulls, junk, short and long rows, nested fields and hot values. */
final class DirtyTable {
  private static final List<String> WORDS =
      List.of("a", "b", "ab", "B", "a b", "b a c", " pad ", "é", "7", "12", "2.5", "true");

  private final Dice dice;
  private final List<Shape> columns;

  DirtyTable(Dice dice, boolean declared) {
    this.dice = dice;
    columns = dice.several(3, 6, () -> declared ? column() : Shape.of(Kind.UNTYPED_TEXT));
  }

  List<Shape> columns() {
    return columns;
  }

  String schema() {
    return declare(columns);
  }

  String text(int rows) {
    return Stream.generate(this::row).limit(rows).collect(joining());
  }

  private Shape column() {
    return switch (dice.below(12)) {
      case 0 -> new Shape(Kind.TUPLE, dice.several(2, 3, this::scalar));
      case 1 -> new Shape(Kind.BAG, dice.several(1, 3, this::scalar));
      case 2 -> Shape.of(Kind.MAP);
      case 3 -> Shape.of(dice.oneOf(Kind.BOOLEAN, Kind.DATETIME));
      default -> scalar();
    };
  }

  private Shape scalar() {
    return Shape.of(
        dice.oneOf(
            Kind.INT,
            Kind.INT,
            Kind.INT,
            Kind.LONG,
            Kind.FLOAT,
            Kind.DOUBLE,
            Kind.TEXT,
            Kind.TEXT,
            Kind.UNTYPED_NUMBER,
            Kind.UNTYPED_TEXT));
  }

  private String declare(List<Shape> fields) {
    return fields.stream()
        .map(field -> dice.name("c") + ":" + type(field))
        .collect(joining(", ", "(", ")"));
  }

  private String type(Shape shape) {
    return switch (shape.kind()) {
      case TUPLE -> declare(shape.fields());
      case BAG -> "{" + declare(shape.fields()) + "}";
      default -> shape.kind().pigType();
    };
  }

  private String row() {
    int width = dice.oneIn(10) ? dice.between(1, columns.size()) : columns.size();
    String end = dice.oneIn(15) ? "\textra\n" : "\n";
    return columns.stream().limit(width).map(this::field).collect(joining("\t", "", end));
  }

  private String field(Shape shape) {
    if (dice.oneIn(8)) {
      return "";
    }
    if (shape.kind().isNumber() && dice.oneIn(20)) {
      return dice.oneOf("junk", " 3", "2.75", "-");
    }
    return switch (shape.kind()) {
      case INT, UNTYPED_NUMBER -> Integer.toString(small());
      case LONG -> Long.toString(dice.oneIn(6) ? small() * 3_000_000_000L : small());
      case FLOAT, DOUBLE, FRACTION -> Double.toString(small() / dice.oneOf(1.0, 4.0));
      case TEXT -> word();
      case UNTYPED_TEXT -> dice.oneIn(2) ? word() : Integer.toString(small());
      case BOOLEAN -> dice.oneOf("true", "false", "TRUE", "no");
      case DATETIME -> "202" + dice.below(2) + "-0" + dice.between(1, 3) + "-15T08:30:00.000Z";
      case TUPLE -> tuple(shape);
      case BAG -> "{" + String.join(",", dice.several(0, 4, () -> tuple(shape))) + "}";
      case MAP -> "[" + String.join(",", dice.several(0, 3, this::entry)) + "]";
    };
  }

  private String tuple(Shape shape) {
    return shape.fields().stream().map(this::field).collect(joining(",", "(", ")"));
  }

  private String entry() {
    return dice.oneOf("a", "b", "c") + "#" + field(Shape.of(Kind.UNTYPED_TEXT));
  }

  private int small() {
    return dice.oneIn(3) ? 1 : dice.between(-3, 12);
  }

  private String word() {
    return dice.oneIn(3) ? "a" : dice.pick(WORDS);
  }
}
