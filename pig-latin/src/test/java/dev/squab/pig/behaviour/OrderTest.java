package dev.squab.pig.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** The comparison must forgive only the orders that a script does not promise. */
class OrderTest {
  private static final List<String> ROWS = List.of("z\t{(2,{(b),(a)}),(1,{})}", "a\t(2,1)\t{2,1}");

  @Test
  void sortsRowsAndBagsAtEveryDepthButNotTuplesOrText() {
    assertThat(Order.NONE.normalize(ROWS))
        .containsExactly("a\t(2,1)\t{2,1}", "z\t{(1,{}),(2,{(a),(b)})}");
  }

  @Test
  void keepsWhatIsPromised() {
    assertThat(Order.BAGS.normalize(ROWS)).containsExactly(ROWS.get(1), ROWS.get(0));
    assertThat(Order.ROWS_AND_BAGS.normalize(ROWS)).isEqualTo(ROWS);
  }
}
