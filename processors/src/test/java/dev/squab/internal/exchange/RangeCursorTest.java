package dev.squab.internal.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.internal.record.BlockSource;
import dev.squab.internal.record.RowBuffer;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

final class RangeCursorTest {
  @Test
  void aRunIsLetGoAtItsUpperBound() throws IOException {
    AtomicBoolean abandoned = new AtomicBoolean();
    BlockSource ascendingKeys =
        new BlockSource() {
          private int key;

          @Override
          public boolean read(RowBuffer block) {
            block.clear();
            block.bytes().putInt(1);
            block.bytes().putInt(0);
            block.bytes().putByte(key++);
            return true;
          }

          @Override
          public void abandon() {
            abandoned.set(true);
          }
        };
    RangeCursor cursor = new RangeCursor(ascendingKeys, null, new Bound(new byte[] {1}, 0), 0);

    assertThat(cursor.next()).isTrue();
    assertThat(abandoned).isFalse();
    assertThat(cursor.next()).isFalse();
    assertThat(abandoned).isTrue();
  }
}
