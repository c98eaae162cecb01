package dev.squab.internal.operator;

import dev.squab.internal.exchange.Exchange;
import dev.squab.internal.exchange.ExchangeWriter;
import dev.squab.internal.stage.Operator;
import dev.squab.internal.stage.OperatorFactory;
import dev.squab.internal.stage.StepContext;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import java.io.IOException;

/** Ends a branch of a stage by writing its rows to an edge. */
public record Send(Exchange exchange) implements OperatorFactory {
  @Override
  public Operator open(StepContext context, BatchConsumer output) {
    ExchangeWriter writer = context.write(exchange);
    return new Operator() {
      @Override
      public void accept(Batch batch) throws IOException {
        writer.accept(batch);
        output.accept(batch);
      }

      @Override
      public void finish() throws IOException {
        context.recordBytes(writer.finish());
      }
    };
  }
}
