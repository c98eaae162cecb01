package dev.squab.internal.kernel;

import dev.squab.function.Accumulator;
import dev.squab.type.ScalarType;
import dev.squab.vector.Batch;
import dev.squab.vector.DoubleVector;
import dev.squab.vector.ObjectVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A sum and a count, divided at the end. */
public final class AverageAccumulator implements Accumulator {
  private final Accumulator sums;
  private final CountAccumulator counts = new CountAccumulator();
  private final ScalarType type;

  public AverageAccumulator(Accumulator sums, ScalarType type) {
    this.sums = sums;
    this.type = type;
  }

  @Override
  public void reserve(int groupCount) {
    sums.reserve(groupCount);
    counts.reserve(groupCount);
  }

  @Override
  public void add(int[] groups, Batch arguments) throws IOException {
    sums.add(groups, arguments);
    counts.add(groups, arguments);
  }

  @Override
  public void merge(int[] groups, Vector states) throws IOException {
    TupleVector pairs = Vectors.asTuples(states);
    sums.merge(groups, pairs.field(0));
    counts.merge(groups, pairs.field(1));
  }

  @Override
  public Vector states(int from, int to) throws IOException {
    return new Batch(to - from, sums.states(from, to), counts.states(from, to)).asTuples();
  }

  @Override
  public Vector results(int from, int to) throws IOException {
    Vector totals = sums.results(from, to);
    long[] divisors = counts.states(from, to).values();
    if (type == ScalarType.BIG_DECIMAL) {
      @Nullable Object[] averages = new Object[totals.size()];
      Arrays.setAll(
          averages,
          row ->
              totals.get(row) instanceof Number sum
                  ? Decimals.of(sum)
                      .divide(BigDecimal.valueOf(divisors[row]), MathContext.DECIMAL128)
                  : null);
      return new ObjectVector(averages.length, averages);
    }
    double[] dividends = Vectors.asDoubles(totals).values();
    double[] averages = new double[totals.size()];
    Arrays.setAll(averages, row -> dividends[row] / (double) divisors[row]);
    return new DoubleVector(type, averages.length, averages, totals.nulls());
  }

  @Override
  public long retainedBytes() {
    return sums.retainedBytes() + counts.retainedBytes();
  }

  @Override
  public void clear() {
    sums.clear();
    counts.clear();
  }
}
