package dev.squab.pig.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Properties;
import java.util.stream.IntStream;
import org.apache.pig.data.BagFactory;
import org.apache.pig.data.DataBag;
import org.junit.jupiter.api.Test;

class FactoriesTest {
  @Test
  void pigFindsTheQuickBags() {
    Factories.choose(new Properties());
    BagFactory.resetSelf();

    assertThat(BagFactory.getInstance()).isInstanceOf(QuickBagFactory.class);
  }

  @Test
  void quickBagsSpillAndReadBackInOrder() {
    DataBag bag = new QuickBagFactory().newDistinctBag();
    for (int i = 0; i < 100; i++) {
      bag.add(PigValues.tupleOf(i % 40));
      if (i == 50) {
        assertThat(bag.spill()).isEqualTo(40);
      }
    }

    assertThat((Iterable<org.apache.pig.data.Tuple>) bag)
        .containsExactlyElementsOf(IntStream.range(0, 40).mapToObj(PigValues::tupleOf).toList());
    bag.clear();
  }
}
