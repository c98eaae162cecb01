package dev.squab.internal.operator;

import dev.squab.internal.exchange.Exchange;
import dev.squab.internal.exchange.Slice;
import dev.squab.internal.record.BlockSource;
import dev.squab.internal.record.RowBuffer;
import dev.squab.internal.stage.Operator;
import dev.squab.internal.stage.OperatorFactory;
import dev.squab.internal.stage.StepContext;
import dev.squab.task.SquabException;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Adds to every row the columns of a broadcast relation's only row. */
public record AttachScalar(Exchange scalar, String name) implements OperatorFactory {
  @Override
  public Operator open(StepContext context, BatchConsumer output) {
    return new Operator() {
      private @Nullable Batch repeated;

      @Override
      public void accept(Batch batch) throws IOException {
        Batch values = repeated == null ? read(context) : repeated;
        repeated =
            values.size() == batch.size()
                ? values
                : values.take(new int[batch.size()], batch.size());
        output.accept(batch.beside(repeated));
      }
    };
  }

  private Batch read(StepContext context) throws IOException {
    RowBuffer rows = new RowBuffer();
    RowBuffer block = new RowBuffer();
    for (BlockSource blocks = context.read(scalar).read(Slice.ALL);
        rows.rows() < 2 && blocks.read(block); ) {
      rows.addAll(block);
    }
    if (rows.rows() == 0) {
      return Batch.ofNulls(1, scalar.width());
    }
    Batch values = rows.decode(scalar.width());
    if (values.size() > 1) {
      throw new SquabException(
          "the scalar %s has more than one row: %s and %s. After a JOIN, name a field as %1$s::field, not %1$s.field"
              .formatted(
                  name,
                  SquabException.quote(values.asTuples().get(0)),
                  SquabException.quote(values.asTuples().get(1))));
    }
    return values;
  }
}
