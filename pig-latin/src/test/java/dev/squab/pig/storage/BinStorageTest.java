package dev.squab.pig.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.value.Bytes;
import java.io.DataOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.hadoop.io.Text;
import org.apache.pig.builtin.BinStorage;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataReaderWriter;
import org.apache.pig.data.DefaultDataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A subclass runs Pig's own code, with which the native reader and writer must agree. */
class BinStorageTest {
  public static final class Pigs extends BinStorage {}

  private final Path folder;
  private final Random random = new Random(7);

  BinStorageTest(@TempDir Path folder) {
    this.folder = folder;
  }

  @Test
  void agreesWithPigOnEveryType() throws IOException {
    try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(folder.resolve("in")))) {
      for (int row = 0; row < 600; row++) {
        Tuple tuple = tuple(1);
        // Stretches of one type make columns of that type, and the other fields are mixed.
        tuple.getAll().add(0, value(row / 30, 1));
        out.write(new byte[] {1, 2, 3});
        DataReaderWriter.writeDatum(out, tuple);
      }
    }
    String script =
        """
        a = LOAD '$DIR/in' USING CLASS() AS (x, y, z);
        STORE a INTO '$DIR/SIDE/columns' USING CLASS();
        b = FOREACH a GENERATE z;
        STORE b INTO '$DIR/SIDE/last' USING CLASS();
        c = LOAD '$DIR/i[n]' USING CLASS();
        STORE c INTO '$DIR/SIDE/whole' USING CLASS();
        """;
    StorageScripts.run(
        folder,
        "SET squab.batch.rows 10; SET squab.tasks.per.stage 1;\n"
            + script.replace("CLASS", "BinStorage").replace("SIDE", "ours")
            + script
                .replace("CLASS", Pigs.class.getName().replace("$", "\\$"))
                .replace("SIDE", "pigs"));
    Map<String, Bytes> files = StorageScripts.files(folder.resolve("ours"));
    assertThat(files).isEqualTo(StorageScripts.files(folder.resolve("pigs")));
    assertThat(files.get("columns/part-m-00000").array()).hasSizeGreaterThan(1 << 20);
  }

  private Tuple tuple(int depth) {
    Tuple tuple = TupleFactory.getInstance().newTuple();
    for (int field = random.nextInt(4); field > 0; field--) {
      tuple.append(value(random.nextInt(depth > 3 ? 14 : 18), depth + 1));
    }
    return tuple;
  }

  private @Nullable Object value(int kind, int depth) {
    return switch (kind) {
      case 0 -> random.nextInt();
      case 1 -> random.nextLong();
      case 2 -> random.nextBoolean();
      case 3 -> random.nextFloat();
      case 4 -> random.nextBoolean() ? random.nextGaussian() : Double.NaN;
      case 5 -> (byte) random.nextInt();
      case 6 -> "é😀x".repeat(random.nextInt(5));
      case 7 -> new DataByteArray(BigInteger.valueOf(random.nextLong()).toByteArray());
      case 8 -> BigInteger.valueOf(random.nextLong()).pow(3);
      case 9 -> BigDecimal.valueOf(random.nextLong(), random.nextInt(30) - 5);
      case 10 ->
          new DateTime(
              random.nextInt() * 999L,
              DateTimeZone.forOffsetMillis(random.nextInt(-9, 9) * 1_800_000));
      case 11 -> new Text("writable " + random.nextInt());
      case 12, 13 -> null;
      case 14 -> tuple(depth);
      case 15 ->
          new DefaultDataBag(Stream.generate(() -> tuple(depth)).limit(random.nextInt(4)).toList());
      case 16, 17 -> {
        Map<String, @Nullable Object> map = new HashMap<>();
        tuple(depth).forEach(part -> map.put("k" + random.nextInt(99), part));
        yield map;
      }
      default -> "x".repeat(random.nextInt(65_533, 65_538));
    };
  }
}
