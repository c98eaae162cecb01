package dev.squab.internal.record;

/** Decides which blocks are compressed: those bound for a network, while they halve. */
public final class CompressionPolicy {
  private static final int LONGEST_PAUSE = 256;

  /** A task that writes less than this is not worth loading the compressor for. */
  private static final int FIRST_PAUSE = 64;

  private final boolean enabled;
  private int pause = FIRST_PAUSE;
  private int blocksToSkip = FIRST_PAUSE;

  private CompressionPolicy(boolean enabled) {
    this.enabled = enabled;
  }

  /** For a local disk, whose cache is faster than any compressor. */
  public static CompressionPolicy never() {
    return new CompressionPolicy(false);
  }

  public static CompressionPolicy whereItPays() {
    return new CompressionPolicy(true);
  }

  boolean shouldTry() {
    if (blocksToSkip > 0) {
      blocksToSkip--;
      return false;
    }
    return enabled;
  }

  /** Judges a try. Each one that fails in a row doubles the wait for the next. */
  boolean pays(int rawBytes, int compressedBytes) {
    boolean pays = compressedBytes <= rawBytes / 2;
    pause = pays ? 0 : Math.min(2 * pause + 1, LONGEST_PAUSE);
    blocksToSkip = pause;
    return pays;
  }
}
