package dev.squab.pig.random;

import dev.squab.pig.behaviour.Order;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** A script and its input files, all decided by a seed. */
record RandomScript(String text, SortedMap<String, String> inputs) {
  /** The one output whose order is compared. */
  private static final String SORTED = "sorted";

  static RandomScript generate(long seed) {
    Dice dice = new Dice(seed);
    Statements statements = new Statements(dice);
    SortedMap<String, String> inputs = new TreeMap<>();
    List<Relation> earlier =
        new ArrayList<>(dice.several(1, 2, () -> load(dice, statements, inputs)));
    Relation last = load(dice, statements, inputs);
    for (int steps = dice.between(2, 5); steps > 0; steps--) {
      Relation other = dice.pick(earlier);
      if (dice.oneIn(6)) {
        // Leave the chain, and go on from an earlier relation.
        statements.store(last);
        earlier.set(earlier.indexOf(other), last);
        Relation stored = last;
        last = other;
        other = stored;
      }
      earlier.add(last);
      last = statements.step(last, other);
    }
    if (last.declared() && Shape.allScalar(last.columns()) && dice.oneIn(6)) {
      statements.store(statements.order(last), SORTED);
    } else {
      statements.store(last);
    }
    return new RandomScript(statements.script(), inputs);
  }

  static Order orderOf(String output) {
    return output.equals(SORTED) ? Order.ROWS_AND_BAGS : Order.NONE;
  }

  void writeInputs(Path folder) throws IOException {
    for (Map.Entry<String, String> input : inputs.entrySet()) {
      Files.writeString(folder.resolve(input.getKey()), input.getValue());
    }
  }

  private static Relation load(Dice dice, Statements statements, Map<String, String> inputs) {
    boolean declared = !dice.oneIn(4);
    int rows = dice.oneIn(12) ? dice.oneOf(0, 1, 300) : dice.between(8, 40);
    DirtyTable table = new DirtyTable(dice, declared);
    String file = dice.name("table");
    inputs.put(file, table.text(rows));
    String operator = "load '$DIR/" + file + "'" + (declared ? " as " + table.schema() : "");
    return statements.define(operator, table.columns(), declared, rows);
  }
}
