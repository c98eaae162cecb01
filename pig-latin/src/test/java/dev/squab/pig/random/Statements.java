package dev.squab.pig.random;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Appends random relational operators to a script. Each gives the same rows on every run. */
final class Statements {
  private static final int MOST_PAIRS = 6000;

  private final Dice dice;
  private final List<String> lines = new ArrayList<>();

  Statements(Dice dice) {
    this.dice = dice;
  }

  /** Sort keys that leave no ties but those between equal rows. */
  static String totalOrder(Dice dice, List<Term> columns) {
    return dice.shuffled(columns).stream()
        .map(column -> column + dice.oneOf("", " desc"))
        .collect(joining(", "));
  }

  String script() {
    return String.join("\n", lines) + "\n";
  }

  Relation define(String operator, List<Shape> columns, boolean declared, int rows) {
    String alias = dice.name("r");
    lines.add(alias + " = " + operator + ";");
    return new Relation(alias, columns, declared, rows);
  }

  void store(Relation relation) {
    store(relation, dice.name("out"));
  }

  void store(Relation relation, String output) {
    lines.add("store " + relation + " into '$OUT/" + output + "';");
  }

  /** Applies one operator to the input, and perhaps to the other relation, which differs. */
  Relation step(Relation input, Relation other) {
    boolean flat = Shape.allScalar(input.columns());
    boolean pairable =
        input.declared() == other.declared() && (long) input.rows() * other.rows() < MOST_PAIRS;
    return switch (dice.below(20)) {
      case 0, 1, 2 -> filter(input);
      case 3, 4, 5 -> foreach(group(List.of(declared(input))), List.of());
      case 6, 7 -> foreach(group(List.of(declared(input), declared(other))), List.of());
      case 8, 9, 10 -> pairable ? join(input, other) : filter(input);
      case 11 -> pairable ? cross(input, other) : filter(input);
      case 12 -> flat ? same("distinct " + input, input) : filter(input);
      case 13 -> flat && input.declared() ? top(input) : filter(input);
      case 14 -> union(input, other);
      case 15 -> dice.oneIn(2) ? split(input) : rank(input);
      case 16 -> foreach(input, List.of(scalar(other)));
      default -> foreach(input, List.of());
    };
  }

  Relation order(Relation input) {
    return same("order " + input + " by " + totalOrder(dice, input.terms()), input);
  }

  private Relation top(Relation input) {
    int rows = dice.between(1, 12);
    return define("limit " + order(input) + " " + rows, input.columns(), true, rows);
  }

  private Relation filter(Relation input) {
    return same("filter " + input + " by " + over(input).condition(dice.below(3)), input);
  }

  private Relation foreach(Relation input, List<Term> scalars) {
    Foreach body = new Foreach(dice, input, scalars);
    return define(
        "foreach " + input + " " + body.text(), body.columns(), true, input.rows() * body.growth());
  }

  private Relation group(List<Relation> inputs) {
    Relation first = inputs.get(0);
    List<Term> keys =
        dice.oneIn(8)
            ? List.of()
            : dice.several(1, 2, () -> sharedKey(first, inputs.get(inputs.size() - 1)));
    List<String> clauses = new ArrayList<>();
    List<Shape> columns = new ArrayList<>();
    for (Relation input : inputs) {
      List<Term> own = input.equals(first) ? keys : alike(input, keys);
      String inner = inputs.size() > 1 && dice.oneIn(5) ? " inner" : "";
      clauses.add(input + (keys.isEmpty() ? " all" : " by " + list(own) + inner));
      columns.add(new Shape(Kind.BAG, input.columns()));
    }
    List<Shape> key = keys.stream().map(Term::shape).toList();
    columns.add(
        0,
        key.isEmpty()
            ? Shape.of(Kind.TEXT)
            : key.size() == 1 ? key.get(0) : new Shape(Kind.TUPLE, key));
    int rows = inputs.stream().mapToInt(Relation::rows).sum();
    return define("cogroup " + String.join(", ", clauses), columns, true, rows / 3 + 1);
  }

  private Term sharedKey(Relation first, Relation second) {
    Term key = over(first).key();
    return over(second).canGive(key.kind()) ? key : over(first).of(Kind.TEXT, 0);
  }

  /** Keys of the same kinds, so that the kind of the group is known. */
  private List<Term> alike(Relation input, List<Term> keys) {
    return keys.stream().map(key -> over(input).of(key.kind(), 0)).toList();
  }

  /** Names the columns, since rows of any width cannot be flattened under names. */
  private Relation declared(Relation input) {
    return input.declared() ? input : project(input, input.terms());
  }

  private Relation join(Relation left, Relation right) {
    List<Term> keys = dice.several(1, dice.oneOf(1, 1, 2), over(left)::key);
    List<Term> rightKeys = keys.stream().map(over(right)::matching).toList();
    String side = left.declared() ? dice.oneOf("", "", " left", " right", " full") : "";
    boolean replicated = (side.isEmpty() || side.equals(" left")) && dice.oneIn(3);
    String operator =
        "join %s by %s%s, %s by %s%s"
            .formatted(
                left,
                list(keys),
                side,
                right,
                list(rightKeys),
                replicated ? " using 'replicated'" : "");
    return pairs(operator, left, right, left.rows() * right.rows() / 6 + left.rows());
  }

  private Relation cross(Relation left, Relation right) {
    return pairs("cross " + left + ", " + right, left, right, left.rows() * right.rows());
  }

  private Relation pairs(String operator, Relation left, Relation right, int rows) {
    List<Shape> columns = Stream.concat(left.columns().stream(), right.columns().stream()).toList();
    return define(operator, columns, left.declared(), rows);
  }

  private Relation union(Relation first, Relation second) {
    int rows = first.rows() + second.rows();
    if (!first.declared() && !second.declared()) {
      return define("union " + first + ", " + second, first.columns(), false, rows);
    }
    List<Term> terms = dice.several(2, 4, () -> sharedKey(first, second));
    Relation left = project(first, terms);
    Relation right = project(second, alike(second, terms));
    return define("union " + left + ", " + right, left.columns(), true, rows);
  }

  private Relation project(Relation input, List<Term> terms) {
    String items =
        terms.stream().map(term -> term + " as " + dice.name("c")).collect(joining(", "));
    return define(
        "foreach " + input + " generate " + items,
        terms.stream().map(Term::shape).toList(),
        true,
        input.rows());
  }

  private Relation split(Relation input) {
    Relation kept = new Relation(dice.name("r"), input.columns(), input.declared(), input.rows());
    Relation rest = new Relation(dice.name("r"), input.columns(), input.declared(), input.rows());
    lines.add(
        "split %s into %s if %s, %s otherwise%s;"
            .formatted(input, kept, over(input).condition(1), rest, dice.oneOf("", " all")));
    store(rest);
    return kept;
  }

  private Relation rank(Relation input) {
    Relation source = project(input, dice.several(2, 4, over(input)::key));
    String keys = totalOrder(dice, source.terms().subList(0, dice.between(1, 2)));
    List<Shape> columns = new ArrayList<>(source.columns());
    columns.add(0, Shape.of(Kind.LONG));
    return define(
        "rank " + source + " by " + keys + dice.oneOf("", " dense"), columns, true, input.rows());
  }

  private Term scalar(Relation input) {
    Relation numbers = project(input, List.of(over(input).of(Kind.INT, 0)));
    Relation all = define("group " + numbers + " all", List.of(), true, 1);
    String aggregate = dice.oneOf("SUM", "COUNT") + "($1.$0)";
    return new Term(
        define("foreach " + all + " generate " + aggregate, List.of(), true, 1) + ".$0", Kind.LONG);
  }

  private Relation same(String operator, Relation input) {
    return define(operator, input.columns(), input.declared(), input.rows());
  }

  private Expressions over(Relation relation) {
    return new Expressions(dice, relation.terms());
  }

  private static String list(List<Term> terms) {
    return terms.size() == 1
        ? terms.get(0).text()
        : terms.stream().map(Term::text).collect(joining(", ", "(", ")"));
  }
}
