package dev.squab.internal.aggregate;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PartialAggregationControllerTest {
  private static final int BYTES_PER_GROUP = 200;
  private static final int BATCH_ROWS = 2000;

  @Test
  void staysOnForKeysThatWillRepeatOnlyLater() {
    assertThat(rowsAggregated(400_000, 4_000_000)).isEqualTo(4_000_000);
  }

  @Test
  void turnsOffForTheSameKeysIfTheInputEndsBeforeTheyRepeat() {
    assertThat(rowsAggregated(400_000, 200_000)).isLessThan(100_000);
  }

  @Test
  void turnsOffEarlyForMoreKeysThanATableHolds() {
    assertThat(rowsAggregated(20_000_000, 100_000_000)).isLessThan(100_000);
  }

  /** How many rows with evenly spread keys the table sees before it is turned off. */
  private static long rowsAggregated(double keys, long allRows) {
    PartialAggregationController controller = new PartialAggregationController(Long.MAX_VALUE);
    long rows = 0;
    while (rows < allRows && !controller.isOff()) {
      rows += BATCH_ROWS;
      int groups = (int) (keys * -Math.expm1(-rows / keys));
      controller.shouldFlush(
          BATCH_ROWS, groups, (long) groups * BYTES_PER_GROUP, true, (double) rows / allRows);
    }
    return rows;
  }
}
