package dev.squab.pig.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.pig.fixture.HexStorage;
import dev.squab.task.StandaloneContext;
import dev.squab.type.MapType;
import dev.squab.type.ScalarType;
import dev.squab.type.Usage;
import dev.squab.value.Bytes;
import dev.squab.value.ListBag;
import dev.squab.value.Tuple;
import dev.squab.vector.Batch;
import dev.squab.vector.EntryVector;
import dev.squab.vector.MapOrder;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DecoderTest {
  @Test
  void aLoadersCasterReadsTheValuesOfMapsInColumns(@TempDir Path scratch) throws IOException {
    Vector entries = Vectors.of(ListBag.of(Tuple.of("key", Bytes.of("10"))));
    Batch maps = new Batch(1, new EntryVector(Vectors.asBags(entries), MapOrder.LISTED));
    Decoder decoder =
        new Decoder(
            TestTasks.userClass(HexStorage.class), new MapType(ScalarType.INT), Usage.WHOLE);
    StandaloneContext context = TestTasks.newContext(scratch);
    try {
      assertThat(decoder.open(context).apply(maps).get(0)).isEqualTo(Map.of("key", 16));
    } finally {
      PigTask.of(context).close();
    }
  }
}
