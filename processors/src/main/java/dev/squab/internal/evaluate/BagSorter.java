package dev.squab.internal.evaluate;

import dev.squab.expression.BagStep;
import dev.squab.expression.SortKey;
import dev.squab.internal.memory.BagCollector;
import dev.squab.internal.sort.KeyRuns;
import dev.squab.internal.sort.RecordCursor;
import dev.squab.internal.sort.Sorter;
import dev.squab.internal.stage.StepContext;
import dev.squab.type.ScalarType;
import dev.squab.vector.Batch;
import dev.squab.vector.LongVector;
import dev.squab.vector.Vector;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Sorts bags, or makes them distinct, by sorting all their elements behind their bag's number. */
final class BagSorter extends BagEvaluator {
  private static final int ELEMENT = 0;
  private static final int OWNER = 1;
  private static final int FIRST_KEY = 2;

  private final List<SortKey> order = new ArrayList<>(List.of(new SortKey(OWNER, false)));
  private final boolean distinct;
  private final BagCollector collector;
  private Sorter sorter;
  private long[] sizes = new long[0];

  BagSorter(BagStep step, Evaluator bag, Evaluator[] captures, StepContext context)
      throws IOException {
    super(step, bag, captures, context);
    distinct = step instanceof BagStep.Distinct;
    if (step instanceof BagStep.Sort sort) {
      sort.keys().forEach(key -> order.add(new SortKey(FIRST_KEY + key.column(), key.direction())));
    } else {
      order.add(new SortKey(ELEMENT, false));
    }
    collector = new BagCollector(context);
    sorter = new Sorter(order, 1, context);
  }

  @Override
  void begin(int bags) throws IOException {
    collector.clear();
    sizes = new long[bags];
  }

  @Override
  void accept(int[] owners, Vector elements, Batch computed, boolean only) throws IOException {
    long[] numbers = new long[owners.length];
    for (int i = 0; i < owners.length; i++) {
      numbers[i] = owners[i];
      sizes[owners[i]]++;
    }
    Vector ownerColumn = new LongVector(ScalarType.INT, numbers.length, numbers, null);
    sorter.add(new Batch(owners.length, elements, ownerColumn).beside(computed));
  }

  @Override
  Vector end(Vector bags) throws IOException {
    try (Sorter full = sorter) {
      RecordCursor records = full.sorted();
      KeyRuns runs = new KeyRuns();
      for (long size : sizes) {
        for (long left = size; left > 0 && records.next(); left--) {
          if (!distinct || runs.startsRun(records)) {
            collector.add(records.data(), records.rowStart(), records.rowLength());
          }
        }
        collector.endBag();
      }
    }
    sorter = new Sorter(order, 1, context);
    return collector.build(bags.nulls());
  }
}
