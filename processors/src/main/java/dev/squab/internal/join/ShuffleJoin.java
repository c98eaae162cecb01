package dev.squab.internal.join;

import dev.squab.internal.exchange.Exchange;
import dev.squab.internal.exchange.ExchangeReader;
import dev.squab.internal.exchange.Slice;
import dev.squab.internal.record.BlockSource;
import dev.squab.internal.schedule.Assignment;
import dev.squab.internal.stage.Driver;
import dev.squab.internal.stage.StepContext;
import java.io.IOException;
import java.util.List;

/**
 * Joins two edges that are partitioned alike, a round at a time, building on whichever side is
 * smaller in that round.
 */
public record ShuffleJoin(Exchange first, Exchange second, JoinSides buildingFirst)
    implements Driver {
  @Override
  public void run(StepContext context, Feed feed) throws IOException {
    ExchangeReader firstReader = context.read(first);
    ExchangeReader secondReader = context.read(second);
    if (givesNothing(firstReader.bytes(), secondReader.bytes())) {
      return;
    }
    List<List<Slice>> rounds = context.assignment(Assignment.Rounds.class).rounds();
    for (int round = 0; round < rounds.size() && !feed.isSatisfied(); round++) {
      Slice firstSlice = rounds.get(round).get(0);
      Slice secondSlice = rounds.get(round).get(1);
      BlockSource firstRows = firstReader.read(firstSlice);
      BlockSource secondRows = secondReader.read(secondSlice);
      if (firstReader.bytes(firstSlice) <= secondReader.bytes(secondSlice)) {
        HashJoin.run(firstRows, secondRows, buildingFirst, 0, context, feed);
      } else {
        HashJoin.run(secondRows, firstRows, buildingFirst.swap(), 0, context, feed);
      }
      feed.endRound();
      context.recordProgress((round + 1.0) / rounds.size());
    }
  }

  private boolean givesNothing(long firstBytes, long secondBytes) {
    return (firstBytes == 0 && !buildingFirst.probe().kept())
        || (secondBytes == 0 && !buildingFirst.build().kept());
  }
}
