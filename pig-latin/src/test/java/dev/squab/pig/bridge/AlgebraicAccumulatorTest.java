package dev.squab.pig.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.function.Accumulator;
import dev.squab.function.AggregateFunction;
import dev.squab.task.StandaloneContext;
import dev.squab.type.ScalarType;
import dev.squab.value.Tuple;
import dev.squab.vector.Batch;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Random;
import org.apache.pig.builtin.LongSum;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AlgebraicAccumulatorTest {
  private static final int GROUPS = 50;

  @Test
  void manyRowsAreSummedInBoundedMemory(@TempDir Path scratch) throws IOException {
    StandaloneContext context = TestTasks.newContext(scratch);
    try (PigTask task = PigTask.of(context)) {
      AggregateFunction sum =
          new AlgebraicFunction(TestTasks.userClass(LongSum.class), ScalarType.LONG);
      Accumulator partial = sum.open(context);
      Accumulator merged = sum.open(context);
      partial.reserve(GROUPS + 1);
      merged.reserve(GROUPS + 1);
      Long[] expected = new Long[GROUPS + 1];
      Random random = new Random(3);
      for (int batch = 0; batch < 200; batch++) {
        int[] groups = random.ints(1000, 0, GROUPS).toArray();
        Object[] elements = new Object[groups.length];
        for (int row = 0; row < groups.length; row++) {
          long value = random.nextInt();
          elements[row] = Tuple.of(value);
          expected[groups[row]] = Objects.requireNonNullElse(expected[groups[row]], 0L) + value;
        }
        partial.add(groups, new Batch(groups.length, Vectors.of(elements)));
        assertThat(partial.retainedBytes()).isLessThan(3 << 20);
        if (batch == 120 || batch == 199) {
          merged.merge(Vectors.range(0, GROUPS + 1), partial.states(0, GROUPS + 1));
          partial.clear();
          partial.reserve(GROUPS + 1);
        }
      }

      assertThat(TestTasks.values(merged.results(0, GROUPS + 1)))
          .containsExactly((Object[]) expected);
    }
  }
}
