package dev.squab.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.squab.task.SquabException;
import java.io.IOException;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class PayloadsTest {
  private record Pair(int count, @Nullable Serializable left, @Nullable Serializable right)
      implements Serializable {}

  private record Unsendable(Object value) {}

  @Test
  void keepsNestedRecordsWithTheirNullsAndPrimitives() throws IOException {
    Pair pair =
        new Pair(1, new Pair(2, "text", null), new ArrayList<>(List.of(new Pair(3, 4L, null))));

    assertThat(sent(pair)).isEqualTo(pair).isNotSameAs(pair);
  }

  @Test
  void keepsARecordThatIsSharedAsOne() throws IOException {
    Pair shared = new Pair(2, null, null);

    Pair received = sent(new Pair(1, shared, shared));

    assertThat(received.left).isEqualTo(shared).isSameAs(received.right);
  }

  @Test
  void namesTheClassThatCannotBeSent() {
    Pair pair = new Pair(1, new Object[] {new Unsendable("value")}, null);

    assertThatThrownBy(() -> Payloads.encode(pair))
        .isInstanceOf(SquabException.class)
        .hasMessageContaining("Unsendable");
  }

  private static Pair sent(Pair pair) throws IOException {
    return Payloads.decode(ByteBuffer.wrap(Payloads.encode(pair)), Pair.class);
  }
}
