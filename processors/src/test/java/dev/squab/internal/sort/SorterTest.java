package dev.squab.internal.sort;

import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.expression.SortKey;
import dev.squab.internal.memory.MemoryBudget;
import dev.squab.internal.memory.Scratch;
import dev.squab.internal.memory.Workspace;
import dev.squab.internal.record.BlockFile;
import dev.squab.internal.record.CompressionPolicy;
import dev.squab.internal.record.RandomValues;
import dev.squab.internal.record.RowDecoder;
import dev.squab.value.Tuple;
import dev.squab.value.ValueOrder;
import dev.squab.vector.Batch;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class SorterTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"1, 100000000, false", "2, 100000000, false", "3, 2000, true", "4, 50000, true"})
  void sortsStablyWhetherOrNotItSpills(long seed, long memory, boolean spills) throws IOException {
    RandomValues values = new RandomValues(seed);
    List<Tuple> expected = new ArrayList<>();
    List<Object> sorted = new ArrayList<>();
    try (Scratch scratch = new Scratch(folder)) {
      Space space = new Space(new MemoryBudget(memory), scratch, new AtomicLong());
      Sorter sorter = new Sorter(List.of(new SortKey(0, true)), 2, space);
      for (int batch = 0; batch < 60; batch++) {
        Object[] keys = values.column(100);
        Object[] arrivals = IntStream.range(100 * batch, 100 * batch + 100).boxed().toArray();
        IntStream.range(0, 100).forEach(row -> expected.add(Tuple.of(keys[row], arrivals[row])));
        sorter.add(new Batch(100, Vectors.of(keys), Vectors.of(arrivals)));
      }
      for (RecordCursor records = sorter.sorted(); records.next(); ) {
        sorted.add(
            new RowDecoder(records.data(), records.rowStart()).readRows(1, 2).asTuples().get(0));
      }
      assertThat(space.spilled.get() > 0).isEqualTo(spills);
    }
    expected.sort((left, right) -> ValueOrder.compare(right.get(0), left.get(0)));

    assertThat(sorted).isEqualTo(expected);
    assertThat(folder).isEmptyDirectory();
  }

  private record Space(@Override MemoryBudget memory, Scratch scratch, AtomicLong spilled)
      implements Workspace {
    @Override
    public BlockFile newSpillFile() throws IOException {
      return new BlockFile(scratch.newFile(), CompressionPolicy.never());
    }

    @Override
    public void recordSpill(long bytes) {
      spilled.addAndGet(bytes);
    }

    @Override
    public int batchRows() {
      return 100;
    }
  }
}
