package dev.squab.internal.evaluate;

import dev.squab.expression.BagStep;
import dev.squab.internal.memory.BagCollector;
import dev.squab.internal.record.ByteWriter;
import dev.squab.internal.record.RowEncoder;
import dev.squab.internal.stage.StepContext;
import dev.squab.type.ScalarType;
import dev.squab.vector.BagVector;
import dev.squab.vector.Batch;
import dev.squab.vector.LongVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The bag steps that look at one element at a time: filter, project, flat-map and limit. */
final class BagMapper extends BagEvaluator {
  private final BagStep step;
  private final BagCollector collector;
  private final ByteWriter encoded = new ByteWriter();

  /** The result's elements when they came in one piece, and so need no copy. */
  private @Nullable Vector onlyPiece;

  private int[] lengths = new int[0];
  private long[] seen = new long[0];

  BagMapper(BagStep step, Evaluator bag, Evaluator[] captures, StepContext context)
      throws IOException {
    super(step, bag, captures, context);
    this.step = step;
    this.collector = new BagCollector(context);
  }

  @Override
  void begin(int bags) throws IOException {
    collector.clear();
    onlyPiece = null;
    lengths = new int[bags];
    seen = new long[bags];
  }

  @Override
  void accept(int[] owners, Vector elements, Batch computed, boolean only) throws IOException {
    Vector values = computed.column(0);
    if (step instanceof BagStep.Project) {
      emit(owners, values, only);
    } else if (step instanceof BagStep.FlatMap) {
      Elements.walk(
          values,
          maxPiece(),
          (parents, children, alone) -> {
            int[] childOwners = new int[parents.length];
            Arrays.setAll(childOwners, child -> owners[parents[child]]);
            emit(childOwners, children, only && alone);
          });
    } else {
      Selection kept =
          Selection.whereTrue(step instanceof BagStep.Limit ? withinLimit(owners, values) : values);
      emit(kept.of(owners), elements.take(kept.rows(), kept.count()), only);
    }
  }

  @Override
  Vector end(Vector bags) {
    if (onlyPiece == null) {
      openBag(bags.size());
      return collector.build(bags.nulls());
    }
    int[] starts = new int[lengths.length];
    for (int row = 1; row < starts.length; row++) {
      starts[row] = starts[row - 1] + lengths[row - 1];
    }
    return new BagVector(bags.size(), onlyPiece, starts, lengths, bags.nulls());
  }

  private Vector withinLimit(int[] owners, Vector counts) {
    LongVector limits = Vectors.asLongs(counts);
    long[] within = new long[owners.length];
    for (int i = 0; i < within.length; i++) {
      within[i] = seen[owners[i]]++ < Limits.count(limits, i) ? 1 : 0;
    }
    return new LongVector(ScalarType.BOOLEAN, within.length, within, null);
  }

  private void emit(int[] owners, Vector elements, boolean only) throws IOException {
    if (only) {
      onlyPiece = elements;
      for (int owner : owners) {
        lengths[owner]++;
      }
      return;
    }
    for (int i = 0; i < owners.length; i++) {
      openBag(owners[i]);
      encoded.setSize(0);
      RowEncoder.writeValue(elements, i, encoded);
      collector.add(encoded.array(), 0, encoded.size());
    }
  }

  private void openBag(int row) {
    while (collector.bags() < row) {
      collector.endBag();
    }
  }
}
