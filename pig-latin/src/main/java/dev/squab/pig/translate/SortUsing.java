package dev.squab.pig.translate;

import static java.util.Objects.requireNonNull;

import dev.squab.function.Kernel;
import dev.squab.function.Purity;
import dev.squab.function.ScalarFunction;
import dev.squab.pig.bridge.PigTask;
import dev.squab.pig.bridge.PigValues;
import dev.squab.task.TaskContext;
import dev.squab.type.BagType;
import dev.squab.value.Bag;
import dev.squab.value.Tuple;
import dev.squab.vector.ObjectVector;
import java.util.Comparator;
import java.util.Iterator;
import java.util.stream.StreamSupport;
import org.apache.pig.FuncSpec;
import org.apache.pig.data.BagFactory;
import org.apache.pig.data.DataBag;
import org.apache.pig.impl.PigContext;

/**
 * ORDER USING: from a bag of (key, row) to its rows, in the order of a user's comparator of keys.
 * The sorting is that of Pig's sorted bag, which spills.
 */
record SortUsing(FuncSpec comparator, BagType type) implements ScalarFunction {
  @Override
  public String name() {
    return "order using " + comparator.getClassName();
  }

  @Override
  public Purity purity() {
    return Purity.DETERMINISTIC;
  }

  @Override
  public Kernel open(TaskContext context) {
    PigTask.of(context);
    Comparator<org.apache.pig.data.Tuple> keys = instantiate();
    Comparator<org.apache.pig.data.Tuple> pairs = Comparator.comparing(pair -> part(pair, 0), keys);
    return arguments -> {
      Object[] bags = new Object[arguments.size()];
      for (int row = 0; row < bags.length; row++) {
        DataBag sorted = BagFactory.getInstance().newSortedBag(pairs);
        for (Tuple pair : (Bag) requireNonNull(arguments.column(0).get(row))) {
          sorted.add((org.apache.pig.data.Tuple) PigValues.toPig(pair));
        }
        bags[row] = new Rows(sorted);
      }
      return new ObjectVector(bags.length, bags);
    };
  }

  @SuppressWarnings("deprecation") // Pig has deprecated the only class that USING accepts.
  private Comparator<org.apache.pig.data.Tuple> instantiate() {
    org.apache.pig.ComparisonFunc function =
        (org.apache.pig.ComparisonFunc) PigContext.instantiateFuncFromSpec(comparator);
    return function::compare;
  }

  private static org.apache.pig.data.Tuple part(org.apache.pig.data.Tuple pair, int index) {
    return (org.apache.pig.data.Tuple) pair.getAll().get(index);
  }

  private record Rows(DataBag pairs) implements Bag {
    @Override
    public long size() {
      return pairs.size();
    }

    @Override
    public Iterator<Tuple> iterator() {
      return StreamSupport.stream(pairs.spliterator(), false)
          .map(pair -> (Tuple) requireNonNull(PigValues.fromPig(part(pair, 1))))
          .iterator();
    }
  }
}
