package dev.squab.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.format.text.FileTag;
import dev.squab.format.text.TextFormat;
import dev.squab.format.text.TextSource;
import dev.squab.internal.format.bzip2.Bzip2Stream;
import dev.squab.io.Source;
import dev.squab.task.SquabException;
import dev.squab.value.Tuple;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.hadoop.io.compress.bzip2.CBZip2OutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Squab's decoder against the compressors of Commons Compress and of Hadoop. */
class Bzip2Test {
  private final FormatRig rig;
  private final Random random = new Random(11);

  Bzip2Test(@TempDir Path folder) {
    this.rig = new FormatRig(folder);
  }

  @Test
  void decodesAnyBytes() throws IOException {
    List<byte[]> samples = new ArrayList<>();
    for (int size = 0; size < 40; size++) {
      samples.add(runs(size, 2, 6));
      samples.add(runs(250 + size, 1, 1));
    }
    samples.add(runs(250_000, 256, 1));
    samples.add(runs(250_000, 20, 7));
    samples.add(runs(500_000, 256, 600));
    samples.add(runs(3_000_000, 1, 1));
    samples.add("period".repeat(5000).getBytes(UTF_8));
    for (byte[] sample : samples) {
      assertThat(decode(compress(sample))).isEqualTo(sample);
    }
  }

  @Test
  void decodesHadoopsRandomisedBlocks() throws IOException {
    byte[] sample = "the same line again\n".repeat(4000).getBytes(UTF_8);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.writeBytes("BZ".getBytes(UTF_8));
    try (OutputStream out = new CBZip2OutputStream(file, 1)) {
      out.write(sample);
    }
    int flagAfterChecksum = 14;
    assertThat(file.toByteArray()[flagAfterChecksum]).isNegative();
    assertThat(decode(file.toByteArray())).isEqualTo(sample);
  }

  @Test
  void readsEachLineOfJoinedFilesOnceWhereverSplitsFall() throws IOException {
    byte[] text = "one\ntwo\r\n\nthree\r\nfour".getBytes(UTF_8);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    int[] cuts = {0, 4, 4, 8, 12, 13, text.length};
    for (int i = 1; i < cuts.length; i++) {
      file.writeBytes(compress(Arrays.copyOfRange(text, cuts[i - 1], cuts[i])));
    }
    Source source = lines(file.toByteArray());
    for (int splitBytes = 1; splitBytes < file.size(); splitBytes += 3) {
      assertThat(rig.read(source, splitBytes))
          .map(FormatRig::show)
          .containsExactly("one", "two", "", "three", "four");
    }
  }

  @Test
  void neverGivesOtherRowsForAChangedByte() throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.writeBytes(compress("a first block\nof two lines\n".getBytes(UTF_8)));
    file.writeBytes(compress("aaaaaaand a second\n".getBytes(UTF_8)));
    List<Tuple> rows = rig.read(lines(file.toByteArray()));
    int refused = 0;
    for (int at = 0; at < file.size(); at++) {
      byte[] changed = file.toByteArray();
      changed[at] ^= (byte) random.nextInt(1, 256);
      try {
        assertThat(rig.read(lines(changed), 30)).isEqualTo(rows);
      } catch (SquabException e) {
        assertThat(e).hasMessageContaining("in.bz2 is cut short or corrupt");
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(file.size() * 3 / 4);
  }

  private byte[] runs(int size, int values, int longestRun) {
    byte[] bytes = new byte[size];
    for (int at = 0; at < size; ) {
      int end = Math.min(size, at + 1 + random.nextInt(longestRun));
      // Unequal shares give codes of many lengths.
      Arrays.fill(bytes, at, end, (byte) random.nextInt(1 + random.nextInt(values)));
      at = end;
    }
    return bytes;
  }

  private static byte[] compress(byte[] plain) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (OutputStream out = new BZip2CompressorOutputStream(file, 1)) {
      out.write(plain);
    }
    return file.toByteArray();
  }

  private Source lines(byte[] packed) throws IOException {
    Path file = Files.write(Path.of(rig.path("in.bz2")), packed);
    return new TextSource(
        file.toString(), TextFormat.lines(), FormatRig.untyped("line"), FileTag.NONE);
  }

  private byte[] decode(byte[] packed) throws IOException {
    FileSplit split = (FileSplit) lines(packed).list(rig.context).get(0);
    try (InputStream in =
        new Bzip2Stream(new StoredFile(split, rig.configuration), 0, split.end())) {
      return in.readAllBytes();
    }
  }
}
