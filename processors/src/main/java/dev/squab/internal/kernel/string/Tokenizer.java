package dev.squab.internal.kernel.string;

import dev.squab.internal.record.ByteMasks;
import dev.squab.type.ScalarType;
import dev.squab.vector.BagVector;
import dev.squab.vector.Batch;
import dev.squab.vector.BytesVector;
import dev.squab.vector.Vector;
import java.util.Arrays;

/** Cuts strings into the runs between ASCII delimiters, as slices of the strings' own bytes. */
public final class Tokenizer {
  /** 1 for a byte that ends a token. */
  private final byte[] isDelimiter = new byte[256];

  /**
   * Only bytes up to this one are looked at singly. The usual delimiters come before all letters.
   */
  private final int highestDelimiter;

  private int[] tokenStarts = {};
  private int[] tokenLengths = {};

  public Tokenizer(String delimiters) {
    delimiters.chars().forEach(delimiter -> isDelimiter[delimiter] = 1);
    highestDelimiter = delimiters.chars().max().orElse(0);
  }

  /** A bag of one-field tuples for each string. */
  public Vector tokenize(BytesVector strings) {
    int[] firstTokens = new int[strings.size()];
    int[] counts = new int[strings.size()];
    int tokens = 0;
    for (int row = 0; row < counts.length; row++) {
      firstTokens[row] = tokens;
      if (!strings.isNull(row)) {
        tokens = addTokens(strings.data(), strings.starts()[row], strings.lengths()[row], tokens);
        counts[row] = tokens - firstTokens[row];
      }
    }
    Vector words =
        new BytesVector(ScalarType.STRING, tokens, strings.data(), tokenStarts, tokenLengths, null);
    return new BagVector(
        counts.length, new Batch(tokens, words).asTuples(), firstTokens, counts, strings.nulls());
  }

  /** Has no branch that would be mispredicted at every word. Returns the new count. */
  private int addTokens(byte[] data, int start, int length, int tokens) {
    if (tokenStarts.length < tokens + length / 2 + 2) {
      tokenStarts = Arrays.copyOf(tokenStarts, 2 * tokens + length / 2 + 2);
      tokenLengths = Arrays.copyOf(tokenLengths, tokenStarts.length);
    }
    int[] starts = tokenStarts;
    int[] lengths = tokenLengths;
    int count = tokens;
    int end = start + length;
    int tokenStart = start;
    for (int block = start; block < end; block += ByteMasks.BLOCK) {
      for (long bits = candidates(data, block, end - block); bits != 0; bits &= bits - 1) {
        int at = block + Long.numberOfTrailingZeros(bits);
        int delimits = isDelimiter[data[at] & 0xFF];
        starts[count] = tokenStart;
        lengths[count] = at - tokenStart;
        count += delimits & ((tokenStart - at) >>> 31);
        tokenStart += (at + 1 - tokenStart) & -delimits;
      }
    }
    starts[count] = tokenStart;
    lengths[count] = end - tokenStart;
    return end > tokenStart ? count + 1 : count;
  }

  private long candidates(byte[] data, int block, int left) {
    long inString = left < ByteMasks.BLOCK ? (1L << left) - 1 : -1;
    return block <= data.length - ByteMasks.BLOCK
        ? inString & ByteMasks.atMost(data, block, highestDelimiter)
        : inString;
  }
}
