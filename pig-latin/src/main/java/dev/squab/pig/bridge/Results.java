package dev.squab.pig.bridge;

import dev.squab.task.TaskContext;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.jspecify.annotations.Nullable;

/**
 * Builds vectors of what a function returns, and puts bags on disk when they would fill the heap.
 */
final class Results {
  /** How many tuples the bags of one vector may hold. */
  private static final long MOST_ELEMENTS = Runtime.getRuntime().maxMemory() / 2048;

  private static final int SMALLEST_FILED_BAG = 256;

  private final TaskContext context;
  private final List<FiledBag> filed = new ArrayList<>();
  private VectorBuilder builder = new VectorBuilder(0);
  private long elements;

  Results(TaskContext context) {
    this.context = context;
  }

  /** Starts a vector, which ends the life of the one before. */
  void begin(int rows) throws IOException {
    for (FiledBag bag : filed) {
      bag.close();
    }
    filed.clear();
    builder = new VectorBuilder(rows);
    elements = 0;
  }

  void add(@Nullable Object result) throws IOException {
    if (result instanceof String || result instanceof Number || result instanceof Boolean) {
      builder.append(result);
    } else if (result instanceof DataBag bag && isTooLarge(bag)) {
      FiledBag copy = FiledBag.write(bag, context.scratchFolder());
      if (filed.isEmpty()) {
        PigTask.of(context).closeLater(() -> begin(0));
      }
      filed.add(copy);
      builder.append(copy);
    } else {
      PigValues.append(builder, result);
    }
  }

  Vector build() {
    return builder.build();
  }

  private boolean isTooLarge(DataBag bag) {
    elements += bag.size();
    return elements > MOST_ELEMENTS && bag.size() >= SMALLEST_FILED_BAG;
  }
}
