package dev.squab.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.internal.exchange.Exchange;
import dev.squab.internal.exchange.Slice;
import dev.squab.internal.exchange.Statistics;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

final class ScheduleTest {
  private static final Sizing FOUR_SLOTS = new Sizing(0, 4, 100, 1000);

  @Test
  void taskCountsFollowTheBytes() {
    assertThat(LongStream.of(0, 250, 3999, 4000, 9000).mapToInt(FOUR_SLOTS::tasks))
        .containsExactly(1, 2, 4, 8, 12);
    assertThat(FOUR_SLOTS.exactly(3).tasks(9000)).isEqualTo(3);
  }

  @Test
  void aHotJoinPartitionIsDividedByProducerAndTheOtherSideCopied() {
    List<List<Slice>> rounds = joinRounds(true);

    assertThat(rounds)
        .filteredOn(round -> round.get(0).fromPartition() == 0)
        .hasSize(4)
        .allSatisfy(round -> assertThat(round.get(1)).isEqualTo(Slice.partitions(0, 1)))
        .extracting(round -> round.get(0).fromProducer())
        .containsExactlyInAnyOrder(0, 1, 2, 3);
  }

  @Test
  void aHotPartitionStaysWholeWhereItMust() {
    assertThat(joinRounds(false)).filteredOn(round -> round.get(0).fromPartition() == 0).hasSize(1);
  }

  @Test
  void aHotSortKeyIsSpreadOnlyIfEqualKeysMayPart() {
    Exchange exchange = new Exchange(0, 1, new Exchange.Ordered(List.of(), 8, Long.MAX_VALUE));
    List<Statistics> oneKey =
        Collections.nCopies(4, new Statistics(new long[] {500}, List.of(new byte[] {17, 1})));

    assertThat(
            new RangeSchedule(exchange, RangeSchedule.Cuts.ANYWHERE, FOUR_SLOTS)
                .assign(any -> oneKey))
        .hasSize(4);
    assertThat(
            new RangeSchedule(exchange, RangeSchedule.Cuts.BETWEEN_KEYS, FOUR_SLOTS)
                .assign(any -> oneKey))
        .hasSize(1);
  }

  private static List<List<Slice>> joinRounds(boolean divisible) {
    Exchange.Routing routing = new Exchange.ByHash(List.of(0), 2);
    Statistics hot = new Statistics(new long[] {500, 10}, List.of());
    Statistics even = new Statistics(new long[] {10, 10}, List.of());
    Schedule schedule =
        new PartitionSchedule(
            List.of(new Exchange(0, 1, routing), new Exchange(1, 1, routing)),
            List.of(divisible, divisible),
            FOUR_SLOTS);
    return schedule
        .assign(exchange -> Collections.nCopies(4, exchange.id() == 0 ? hot : even))
        .stream()
        .flatMap(task -> ((Assignment.Rounds) task).rounds().stream())
        .toList();
  }
}
