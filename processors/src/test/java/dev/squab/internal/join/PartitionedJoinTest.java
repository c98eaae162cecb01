package dev.squab.internal.join;

import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.internal.memory.MemoryBudget;
import dev.squab.internal.memory.Workspace;
import dev.squab.internal.record.BlockFile;
import dev.squab.internal.record.RowBuffer;
import dev.squab.value.Tuple;
import dev.squab.vector.Batch;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

final class PartitionedJoinTest {
  private record NoDisk(@Override MemoryBudget memory, @Override int batchRows)
      implements Workspace {
    @Override
    public BlockFile newSpillFile() throws IOException {
      throw new IOException("nothing should reach the disk");
    }

    @Override
    public void recordSpill(long bytes) {}
  }

  @Test
  void rowsWithNullKeysArePaddedWithoutBeingSpilled() throws IOException {
    JoinSides.Side kept = new JoinSides.Side(2, List.of(0), true);
    List<Object> joined = new ArrayList<>();
    PartitionedJoin join =
        new PartitionedJoin(
            new JoinSides(kept, kept, true),
            0,
            new NoDisk(new MemoryBudget(1), 8),
            batch -> {
              for (int row = 0; row < batch.size(); row++) {
                joined.add(batch.asTuples().get(row));
              }
            });
    RowBuffer build = new RowBuffer();
    build.add(withNullKey("left"), 0);

    join.addBuild(build);
    join.accept(withNullKey("right"));
    join.finish();

    assertThat(joined)
        .containsExactly(Tuple.of(null, "left", null, null), Tuple.of(null, null, null, "right"));
  }

  private static Batch withNullKey(String value) {
    return Batch.ofNulls(1, 1).beside(new Batch(1, Vectors.of(value)));
  }
}
