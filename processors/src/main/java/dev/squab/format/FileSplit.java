package dev.squab.format;

import dev.squab.io.Split;
import java.io.Serializable;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/**
 * A range of a file.
 *
 * @param fileBytes the whole file's size when it was listed
 * @param modified when the file was last changed, in milliseconds since the epoch
 * @param divisible whether a reader can start in the middle of the file
 * @param expansion roughly how many times larger the data is once decompressed
 * @param blocks where the range is stored; empty for a local file
 */
public record FileSplit(
    Path path,
    long start,
    long bytes,
    long fileBytes,
    long modified,
    boolean divisible,
    int expansion,
    List<Block> blocks)
    implements Split {
  /** The hosts that hold the bytes from {@code start} up to {@code end}. */
  public record Block(long start, long end, List<String> hosts) implements Serializable {}

  /** A whole file, taken to be plain. */
  public static FileSplit of(FileStatus file, List<Block> blocks) {
    long size = file.getLen();
    return new FileSplit(
        file.getPath(), 0, size, size, file.getModificationTime(), true, 1, blocks);
  }

  public long end() {
    return start + bytes;
  }

  /** This range of a file that turns out to be packed in the given way. */
  public FileSplit packed(boolean canDivide, int timesLarger) {
    return new FileSplit(path, start, bytes, fileBytes, modified, canDivide, timesLarger, blocks);
  }

  @Override
  public String name() {
    return FileNames.display(path);
  }

  @Override
  public long expandedBytes() {
    return bytes * expansion;
  }

  @Override
  public List<String> hosts() {
    return blocks.isEmpty() ? List.of() : blocks.get(blocks.size() / 2).hosts();
  }

  @Override
  public List<Split> cut(long firstBytes) {
    if (!divisible || firstBytes <= 0 || firstBytes >= bytes) {
      return List.of(this);
    }
    return List.of(range(start, start + firstBytes), range(start + firstBytes, end()));
  }

  /** The part of this split from one offset in the file up to another. */
  public FileSplit range(long from, long to) {
    List<Block> within =
        blocks.stream().filter(block -> block.start < to && block.end > from).toList();
    return new FileSplit(path, from, to - from, fileBytes, modified, divisible, expansion, within);
  }
}
