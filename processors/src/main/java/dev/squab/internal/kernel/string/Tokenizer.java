package dev.squab.internal.kernel.string;

import dev.squab.type.ScalarType;
import dev.squab.vector.BagVector;
import dev.squab.vector.Batch;
import dev.squab.vector.BytesVector;
import dev.squab.vector.Vector;
import java.util.Arrays;

/** Cuts strings into the runs between ASCII delimiters, as slices of the strings' own bytes. */
public final class Tokenizer {
  /** 1 for a byte that belongs to a token. */
  private final byte[] inToken = new byte[256];

  /** Each token's start and end in turn. */
  private int[] edges = new int[1024];

  private int[] tokenStarts = {};
  private int[] tokenLengths = {};

  public Tokenizer(String delimiters) {
    Arrays.fill(inToken, (byte) 1);
    delimiters.chars().forEach(delimiter -> inToken[delimiter] = 0);
  }

  /** A bag of one-field tuples for each string. */
  public Vector tokenize(BytesVector strings) {
    int[] firstTokens = new int[strings.size()];
    int[] counts = new int[strings.size()];
    int tokens = 0;
    for (int row = 0; row < counts.length; row++) {
      firstTokens[row] = tokens;
      if (!strings.isNull(row)) {
        tokens = findEdges(strings.data(), strings.starts()[row], strings.lengths()[row], tokens);
        counts[row] = tokens - firstTokens[row];
      }
    }
    if (tokenStarts.length < tokens) {
      tokenStarts = new int[edges.length / 2];
      tokenLengths = new int[edges.length / 2];
    }
    for (int token = 0; token < tokens; token++) {
      tokenStarts[token] = edges[2 * token];
      tokenLengths[token] = edges[2 * token + 1] - edges[2 * token];
    }
    Vector words =
        new BytesVector(ScalarType.STRING, tokens, strings.data(), tokenStarts, tokenLengths, null);
    return new BagVector(
        counts.length, new Batch(tokens, words).asTuples(), firstTokens, counts, strings.nulls());
  }

  /**
   * Has no branch on the data, which would be mispredicted at every word. Returns the new count.
   */
  private int findEdges(byte[] data, int start, int length, int tokens) {
    int count = 2 * tokens;
    if (edges.length < count + length + 2) {
      edges = Arrays.copyOf(edges, Math.max(2 * edges.length, count + length + 2));
    }
    int[] found = edges;
    byte[] classes = inToken;
    int previous = 0;
    for (int at = start; at < start + length; at++) {
      int current = classes[data[at] & 0xFF];
      found[count] = at;
      count += current ^ previous;
      previous = current;
    }
    found[count] = start + length;
    return (count + previous) / 2;
  }
}
