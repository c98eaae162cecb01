package dev.squab.internal.join;

import dev.squab.internal.exchange.Exchange;
import dev.squab.internal.operator.Send;
import dev.squab.internal.stage.Operator;
import dev.squab.internal.stage.OperatorFactory;
import dev.squab.internal.stage.StepContext;
import dev.squab.vector.BatchConsumer;
import java.io.IOException;

/**
 * Joins a stage's rows on the spot if the other side has turned out small, or else sends them on to
 * a {@link ShuffleJoin}. Every task sees the same size, and so chooses alike.
 */
public record AdaptiveJoin(BroadcastJoin ifSmall, long maxBytes, Exchange otherwise)
    implements OperatorFactory {
  @Override
  public Operator open(StepContext context, BatchConsumer output) throws IOException {
    return context.read(ifSmall.build()).bytes() <= maxBytes
        ? ifSmall.open(context, output)
        : new Send(otherwise).open(context, sent -> {});
  }
}
