package dev.squab.pig.random;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The body of one random FOREACH: expressions, aggregates, flattens and a nested block. */
final class Foreach {
  private final Dice dice;
  private final List<String> nested = new ArrayList<>();
  private final List<String> items = new ArrayList<>();
  private final List<Shape> columns = new ArrayList<>();
  private int growth = 1;

  Foreach(Dice dice, Relation input, List<Term> scalars) {
    this.dice = dice;
    List<Term> visible = new ArrayList<>(input.terms());
    visible.addAll(scalars);
    Expressions expressions = new Expressions(dice, visible);
    if (dice.oneIn(2)) {
      add(input.terms().get(0));
    }
    for (int count = dice.between(1, 4); count > 0; count--) {
      Optional<Term> bag = dice.pick(visible, term -> term.kind() == Kind.BAG);
      if (bag.isPresent() && !dice.oneIn(5)) {
        useBag(bag.get());
      } else {
        add(dice.oneIn(7) ? build(expressions) : expressions.any());
      }
    }
  }

  String text() {
    String generate = "generate " + String.join(", ", items);
    return nested.isEmpty() ? generate : "{ " + String.join(" ", nested) + " " + generate + "; }";
  }

  List<Shape> columns() {
    return columns;
  }

  /** About how many rows each input row gives. */
  int growth() {
    return growth;
  }

  private Term build(Expressions expressions) {
    Term first = expressions.key();
    Term text = expressions.of(Kind.TEXT, 0);
    List<Shape> texts = List.of(text.shape());
    return switch (dice.below(3)) {
      case 0 -> new Term("TOKENIZE(" + text + ")", new Shape(Kind.BAG, texts));
      case 1 -> new Term("TOBAG(" + text + ", 'z')", new Shape(Kind.BAG, texts));
      default ->
          new Term(
              "TOTUPLE(%s, %s)".formatted(first, text),
              new Shape(Kind.TUPLE, List.of(first.shape(), text.shape())));
    };
  }

  private void useBag(Term source) {
    Term bag = source;
    for (int steps = dice.oneOf(0, 0, 0, 1, 1, 2); steps > 0; steps--) {
      bag = nest(bag);
    }
    Term field = dice.pick(Shape.terms(bag + ".", bag.shape().fields()));
    switch (dice.below(8)) {
      case 0 -> add(bag);
      case 1 -> add(new Term(field.text(), new Shape(Kind.BAG, List.of(field.shape()))));
      case 2 ->
          add(new Term(dice.oneOf("COUNT", "COUNT_STAR", "SIZE") + "(" + bag + ")", Kind.LONG));
      default -> add(aggregate(field));
    }
  }

  private Term aggregate(Term field) {
    Kind kind = field.kind();
    boolean summable = kind.isNumber() || kind == Kind.UNTYPED_NUMBER;
    boolean ordered =
        summable || kind == Kind.TEXT || kind == Kind.FRACTION || kind == Kind.DATETIME;
    int choice = dice.below(6);
    if (summable && choice < 2) {
      return new Term(
          "SUM(" + field + ")", kind == Kind.INT || kind == Kind.LONG ? Kind.LONG : Kind.DOUBLE);
    }
    if (summable && choice == 2) {
      return new Term("AVG(" + field + ")", Kind.FRACTION);
    }
    if (ordered && choice < 5) {
      return new Term(
          dice.oneOf("MIN", "MAX") + "(" + field + ")", kind.isUntyped() ? Kind.DOUBLE : kind);
    }
    return new Term("COUNT(" + field + ")", Kind.LONG);
  }

  private Term nest(Term bag) {
    List<Shape> fields = bag.shape().fields();
    List<Term> terms = Shape.terms("", fields);
    Expressions inner = new Expressions(dice, terms);
    int choice = dice.below(6);
    if (choice == 0 && Shape.allScalar(fields)) {
      return define("distinct " + bag, fields);
    }
    if (choice == 1 && Shape.allScalar(fields)) {
      Term sorted = define("order " + bag + " by " + Statements.totalOrder(dice, terms), fields);
      return define("limit " + sorted + " " + dice.between(1, 3), fields);
    }
    Term field = dice.pick(terms);
    if (choice == 2 && field.kind().isScalar()) {
      return define("distinct " + bag + "." + field, List.of(field.shape()));
    }
    if (choice == 3) {
      List<Term> made = dice.several(1, 2, inner::any);
      String list =
          made.stream().map(term -> term + " as " + dice.name("c")).collect(joining(", "));
      return define(
          "foreach " + bag + " generate " + list, made.stream().map(Term::shape).toList());
    }
    return define("filter " + bag + " by " + inner.condition(dice.below(2)), fields);
  }

  private Term define(String operator, List<Shape> fields) {
    String alias = dice.name("n");
    nested.add(alias + " = " + operator + ";");
    return new Term(alias, new Shape(Kind.BAG, fields));
  }

  private void add(Term term) {
    boolean flatten = term.kind() == Kind.TUPLE || (term.kind() == Kind.BAG && growth == 1);
    if (flatten && dice.oneIn(2)) {
      List<Shape> fields = term.shape().fields();
      String names = fields.stream().map(field -> dice.name("c")).collect(joining(", "));
      items.add("flatten(" + term + ") as (" + names + ")");
      columns.addAll(fields);
      growth *= term.kind() == Kind.BAG ? 4 : 1;
    } else {
      items.add(term + " as " + dice.name("c"));
      columns.add(term.shape());
    }
  }
}
