package dev.squab.internal.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.squab.vector.Batch;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class BlockFileTest {
  @TempDir Path folder;

  @Test
  void blocksThatHalveAreCompressedAndComeBack() throws IOException {
    RowBuffer block = block("repeat ".repeat(1000));
    try (BlockFile file = new BlockFile(open(), CompressionPolicy.whereItPays())) {
      for (int i = 0; i < 200; i++) {
        file.write(block);
      }
      List<Object> rows = new ArrayList<>();
      file.read(0, file.size()).decode(1, 10, batch -> rows.add(batch.column(0).get(0)));

      assertThat(rows).hasSize(200).containsOnly("repeat ".repeat(1000));
      assertThat(file.size()).isLessThan(100L * block.size());
    }
  }

  @Test
  void aDamagedBlockIsAnError() throws IOException {
    FileChannel channel = open();
    try (BlockFile file = new BlockFile(channel, CompressionPolicy.never())) {
      file.write(block("some text"));
      channel.write(ByteBuffer.wrap(new byte[] {'X'}), file.size() - 1);

      assertThatThrownBy(() -> file.read(0, file.size()).read(new RowBuffer()))
          .hasMessageContaining("checksum");
    }
  }

  private FileChannel open() throws IOException {
    return FileChannel.open(
        folder.resolve("blocks"),
        StandardOpenOption.CREATE_NEW,
        StandardOpenOption.READ,
        StandardOpenOption.WRITE);
  }

  private static RowBuffer block(String text) {
    RowBuffer block = new RowBuffer();
    block.add(new Batch(1, Vectors.of(text)), 0);
    return block;
  }
}
