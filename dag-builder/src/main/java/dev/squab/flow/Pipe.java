package dev.squab.flow;

import dev.squab.expression.Expression;
import dev.squab.expression.TupleField;
import dev.squab.plan.JoinKind;
import dev.squab.plan.Node;
import dev.squab.plan.PlanBuilder;
import dev.squab.plan.Tasks;
import dev.squab.type.ScalarType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Rows of known {@link Fields}, and the steps that make them. Each method checks its arguments and
 * returns a new pipe; nothing is read until a {@link Flow} runs. A pipe that several steps read is
 * computed once.
 */
public final class Pipe {
  /**
   * The two sides of {@link #branch}.
   *
   * @param matching the rows for which the condition is true
   * @param rest those for which it is false or null
   */
  public record Branches(Pipe matching, Pipe rest) {}

  final Node node;

  /** The traps of this pipe and of all before it, which a flow must write too. */
  final Set<Delivery> traps;

  private final Fields fields;
  private final String name;

  private Pipe(Node node, String name, Set<Delivery> traps) {
    this.node = node;
    this.fields = new Fields(node.schema());
    this.name = name;
    this.traps = traps;
  }

  /** The rows of an input. */
  public static Pipe from(Input input) {
    return new Pipe(input.read(Caller.origin("")), "", Set.of());
  }

  /** The rows of whichever input {@link Flow#bind} gives this name. */
  public static Pipe placeholder(String name, Fields fields) {
    Node scan =
        PlanBuilder.at(Caller.origin(name)).scan(new LateSource.Placeholder(name, fields.schema()));
    return new Pipe(scan, name, Set.of());
  }

  /** The names and types of the rows' values. */
  public Fields fields() {
    return fields;
  }

  /** Gives the steps that follow a name in plans and errors. */
  public Pipe named(String newName) {
    return new Pipe(node, newName, traps);
  }

  /** Applies a reusable assembly of steps, which is any function of a pipe. */
  public <T> T through(Function<Pipe, T> assembly) {
    return assembly.apply(this);
  }

  /** Keeps these fields, in this order. */
  public Pipe select(String... names) {
    return select(List.of(names));
  }

  /** Keeps all but these fields. */
  public Pipe drop(String... names) {
    Fields dropped = fields.select(List.of(names));
    return select(fields.names().stream().filter(field -> !dropped.has(field)).toList());
  }

  /** Renames a field. */
  public Pipe rename(String from, String to) {
    List<String> names = new ArrayList<>(fields.names());
    names.set(fields.index(from), to);
    return then(scope().builder().project(node, node.columns(), names));
  }

  /** Adds a field, or replaces the one of that name. */
  public Pipe with(String field, Term value) {
    Scope scope = scope();
    return put(field, value.in(scope), scope);
  }

  /** Adds a field that a function computes, or replaces the one of that name. */
  public <T> Pipe with(String field, Class<T> type, RowFunction<? extends T> function) {
    return call(
        "function",
        Fields.of(field, type),
        (row, out) -> out.emit(new Object[] {function.apply(row)}));
  }

  /** Keeps the rows for which a condition is true. */
  public Pipe filter(Term condition) {
    Scope scope = scope();
    return then(scope.builder().filter(node, condition.condition(scope)));
  }

  /** Keeps the rows that a function chooses. */
  public Pipe filter(RowFilter filter) {
    return call(
        "filter",
        Fields.NONE,
        (row, out) -> {
          if (filter.keeps(row)) {
            out.emit();
          }
        });
  }

  /**
   * Gives a copy of a row for each time that the generator emits, with the emitted fields added or
   * in place of those of the same name.
   */
  public Pipe generate(Fields emitted, Generator generator) {
    return call("generator", emitted, generator::generate);
  }

  /**
   * Gives a copy of a row for each piece of a string between the matches of a regular expression,
   * with the piece as the field {@code into}. Empty pieces are left out.
   */
  public Pipe split(String field, String regex, String into) {
    Pipe bags = with(into, Term.field(field).split(regex));
    Scope scope = bags.scope();
    int column = bags.fields.index(into);
    Pipe pieces = then(scope.builder().explode(bags.node, column));
    return pieces
        .put(into, new TupleField(pieces.node.column(column), 0, ScalarType.STRING), scope)
        .filter(Term.field(into).isNotEqualTo(""));
  }

  /**
   * Sends the rows on which the step just before throws to an output, in place of failing the flow.
   * They have the fields that went into the function (of a group, its key) and a string {@code
   * error}. Whatever the function emitted for such a row is discarded.
   */
  public Pipe trap(Output output) {
    return Functions.trap(this, output);
  }

  /** Divides the rows in two. */
  public Branches branch(Term condition) {
    return new Branches(filter(condition), filter(condition.orElse(false).not()));
  }

  /** The rows of both pipes, whose fields must agree by name, in any order. */
  public Pipe union(Pipe other) {
    return Combinations.union(this, other);
  }

  /** One of each set of equal rows. */
  public Pipe distinct() {
    return then(scope().builder().distinct(node, Tasks.AUTOMATIC));
  }

  /** Sorts all rows. The order lasts through steps that look at one row at a time. */
  public Pipe sort(Order first, Order... more) {
    List<PlanBuilder.Ordered> keys =
        Stream.concat(Stream.of(first), Stream.of(more))
            .map(order -> new PlanBuilder.Ordered(fields.column(order.field), order.descending))
            .toList();
    return then(scope().builder().sort(node, keys, Tasks.AUTOMATIC));
  }

  /** Keeps the first rows of a sort, or else any. */
  public Pipe limit(long count) {
    if (count < 0) {
      throw Caller.mistake("a limit cannot be " + count);
    }
    return then(scope().builder().limit(node, count));
  }

  /** Groups the rows with equal keys; without keys, all of them. No rows make no group. */
  public Groups groupBy(String... keys) {
    return new Groups(this, fields.select(List.of(keys)), List.of());
  }

  /**
   * Pairs the rows whose keys are equal and not null. Both pipes have the keys, which the result
   * has once, and share no other name. The engine chooses how to join.
   */
  public Pipe join(Pipe right, String key, String... moreKeys) {
    return Combinations.join(JoinKind.INNER, this, right, keys(key, moreKeys));
  }

  /** As {@link #join}, and keeps this pipe's unmatched rows, with nulls for the other's fields. */
  public Pipe leftJoin(Pipe right, String key, String... moreKeys) {
    return Combinations.join(JoinKind.LEFT, this, right, keys(key, moreKeys));
  }

  /** As {@link #join}, and keeps the other pipe's unmatched rows. */
  public Pipe rightJoin(Pipe right, String key, String... moreKeys) {
    return Combinations.join(JoinKind.RIGHT, this, right, keys(key, moreKeys));
  }

  /** As {@link #join}, and keeps both pipes' unmatched rows. */
  public Pipe fullJoin(Pipe right, String key, String... moreKeys) {
    return Combinations.join(JoinKind.FULL, this, right, keys(key, moreKeys));
  }

  /** Pairs every row with every row of the other pipe. */
  public Pipe crossJoin(Pipe right) {
    return Combinations.join(JoinKind.INNER, this, right, List.of());
  }

  /** Keeps the rows whose keys the other pipe has. */
  public Pipe semiJoin(Pipe right, String key, String... moreKeys) {
    return join(right.select(keys(key, moreKeys)).distinct(), key, moreKeys).select(fields.names());
  }

  /** Keeps the rows whose keys the other pipe lacks. */
  public Pipe antiJoin(Pipe right, String key, String... moreKeys) {
    return Combinations.antiJoin(this, right, keys(key, moreKeys));
  }

  @Override
  public String toString() {
    return name + fields;
  }

  Scope scope() {
    return new Scope(fields, Caller.origin(name));
  }

  /** The pipe of a node that reads this one. */
  Pipe then(Node next) {
    return new Pipe(next, name, traps);
  }

  /** The pipe of a node that brings more traps. */
  Pipe then(Node next, Set<Delivery> moreTraps) {
    Set<Delivery> all = new LinkedHashSet<>(traps);
    all.addAll(moreTraps);
    return new Pipe(next, name, all);
  }

  Pipe select(List<String> names) {
    if (names.isEmpty()) {
      throw Caller.mistake("no field would be left of " + fields);
    }
    return then(scope().builder().select(node, names.stream().map(fields::index).toList()));
  }

  private Pipe put(String field, Expression value, Scope scope) {
    Map<String, Expression> columns = new LinkedHashMap<>();
    fields.names().forEach(kept -> columns.put(kept, fields.column(kept)));
    columns.put(field, value);
    return then(
        scope
            .builder()
            .project(node, List.copyOf(columns.values()), List.copyOf(columns.keySet())));
  }

  private Pipe call(String kind, Fields added, UserStep.Body body) {
    return Functions.call(this, node, new UserStep(kind, fields, added, body, false));
  }

  private static List<String> keys(String first, String... more) {
    return Stream.concat(Stream.of(first), Stream.of(more)).toList();
  }
}
