package dev.squab.flow;

import dev.squab.function.Transform;
import dev.squab.task.SquabException;
import dev.squab.task.Tally;
import dev.squab.task.TaskContext;
import dev.squab.value.Bag;
import dev.squab.value.Tuple;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link UserStep} at work in one task. */
final class UserStepRun implements Transform.Run, UserStep.Call {
  static final String COUNTER_GROUP = "flow";

  private static final long MAX_PENDING_CHARACTERS = 4 << 20;

  /** Carries the engine's own fault through a user's function, past its catch clauses. */
  private static final class EngineFault extends Error {
    private static final long serialVersionUID = 1L;

    EngineFault(Exception cause) {
      super(cause);
    }
  }

  private record Pending(int row, Tuple added, @Nullable String error) {}

  private final UserStep step;
  private final TaskContext context;
  private final BatchConsumer output;
  private final Tally trappedRows;
  private final List<Pending> pending = new ArrayList<>();
  private long pendingCharacters;
  private Batch batch = new Batch(0);
  private int row;

  UserStepRun(UserStep step, TaskContext context, BatchConsumer output) {
    this.step = step;
    this.context = context;
    this.output = output;
    this.trappedRows = context.tally(step.name(), "threw, and the row went to the trap");
  }

  @Override
  public void accept(Batch rows) throws IOException {
    batch = rows;
    trappedRows.saw(rows.size());
    try {
      for (row = 0; row < rows.size(); row++) {
        call(Row.read(step.given(), rows, row));
        flushIfFull();
      }
      flush();
    } catch (EngineFault fault) {
      if (fault.getCause() instanceof IOException cause) {
        throw cause;
      }
      throw (RuntimeException) Objects.requireNonNull(fault.getCause());
    }
  }

  @Override
  public void emit(@Nullable Object... values) {
    // Java passes a lone null in place of the array.
    @Nullable Object[] fitted = step.added().fit(values == null ? new Object[1] : values);
    for (Object value : fitted) {
      pendingCharacters += value instanceof String text ? text.length() : 0;
    }
    pending.add(new Pending(row, Tuple.of(fitted), null));
    // Under a trap, a call's rows wait until it is known not to throw.
    if (!step.trapped()) {
      flushIfFull();
    }
  }

  @Override
  public void count(String counter, long amount) {
    context.count(COUNTER_GROUP, counter, amount);
  }

  @Override
  public Iterable<Row> rows(int bag, Fields fields) {
    Bag tuples = (Bag) Objects.requireNonNull(batch.column(step.given().size() + bag).get(row));
    return () -> {
      Iterator<Tuple> iterator = fromDisk(tuples::iterator);
      return new Iterator<>() {
        @Override
        public boolean hasNext() {
          return fromDisk(iterator::hasNext);
        }

        @Override
        public Row next() {
          return new Row(fields, fromDisk(iterator::next));
        }
      };
    };
  }

  @Override
  public void finish() {}

  @Override
  public void close() {}

  private void call(Row given) throws InterruptedIOException {
    int before = pending.size();
    try {
      step.body().run(given, this);
    } catch (SquabException e) {
      throw e;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the function was interrupted");
    } catch (Exception e) {
      if (!step.trapped()) {
        throw new SquabException(
            "the function threw %s%s on the row %s"
                .formatted(e, place(e), SquabException.quote(given)),
            e);
      }
      pending.subList(before, pending.size()).clear();
      pending.add(new Pending(row, Tuple.of(), e.toString()));
      trappedRows.add(() -> given);
    }
  }

  /** The innermost line of the user's own. Only text reaches the client, not the stack trace. */
  private static String place(Exception thrown) {
    return Stream.of(thrown.getStackTrace())
        .filter(
            frame -> frame.getModuleName() == null || !frame.getModuleName().startsWith("java."))
        .filter(frame -> !frame.getClassName().startsWith(Row.class.getPackageName() + "."))
        .findFirst()
        .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
        .orElse("");
  }

  private static <T> T fromDisk(Supplier<T> read) {
    try {
      return read.get();
    } catch (UncheckedIOException e) {
      throw new EngineFault(Objects.requireNonNull(e.getCause()));
    }
  }

  private void flushIfFull() {
    if (pending.size() >= context.batchRows() || pendingCharacters >= MAX_PENDING_CHARACTERS) {
      flush();
    }
  }

  private void flush() {
    try {
      for (int from = 0; from < pending.size(); from += context.batchRows()) {
        int to = Math.min(pending.size(), from + context.batchRows());
        output.accept(toBatch(pending.subList(from, to)));
      }
    } catch (IOException | RuntimeException e) {
      throw new EngineFault(e);
    }
    pending.clear();
    pendingCharacters = 0;
  }

  private Batch toBatch(List<Pending> rows) {
    int width = step.added().size();
    Vector[] columns = new Vector[width + (step.trapped() ? 1 : 0)];
    for (int column = 0; column < columns.length; column++) {
      VectorBuilder values = new VectorBuilder(rows.size());
      for (Pending made : rows) {
        values.append(column < width ? made.added.get(column) : made.error);
      }
      columns[column] = values.build();
    }
    int[] sources = new int[rows.size()];
    Arrays.setAll(sources, i -> rows.get(i).row);
    return batch
        .columns(0, step.given().size())
        .take(sources, sources.length)
        .beside(new Batch(sources.length, columns));
  }
}
