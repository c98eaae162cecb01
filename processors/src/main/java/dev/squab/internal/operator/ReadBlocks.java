package dev.squab.internal.operator;

import dev.squab.internal.exchange.Exchange;
import dev.squab.internal.exchange.ExchangeReader;
import dev.squab.internal.exchange.Slice;
import dev.squab.internal.record.BlockSource;
import dev.squab.internal.record.RowBuffer;
import dev.squab.internal.schedule.Assignment;
import dev.squab.internal.stage.Driver;
import dev.squab.internal.stage.StepContext;
import java.io.IOException;
import java.util.List;

/** Reads a task's share of an unordered edge. */
public record ReadBlocks(Exchange exchange) implements Driver {
  @Override
  public void run(StepContext context, Feed feed) throws IOException {
    ExchangeReader reader = context.read(exchange);
    List<List<Slice>> rounds = context.assignment(Assignment.Rounds.class).rounds();
    RowBuffer block = new RowBuffer();
    for (int round = 0; round < rounds.size(); round++) {
      BlockSource blocks = reader.read(rounds.get(round).get(0));
      while (!feed.isSatisfied() && blocks.read(block)) {
        block.decode(exchange.width(), context.batchRows(), feed);
      }
      feed.endRound();
      context.recordProgress((round + 1.0) / rounds.size());
    }
  }
}
