package dev.squab.benchmark.rows;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;

/** Digests lines of tab-separated fields. The elements of a bag may come in any order. */
final class Digester {
  private static final Hasher64 HASHER = Hashing.komihash5_0();
  private static final int BUCKETS = 32;
  private static final int INEXACT = 1;
  private static final int ORDERED = 2;
  private static final int WITHIN = 4;

  private final int[] roles;
  private final double[] numbers;
  private final double[] sums;
  private final double[] magnitudes;
  private byte[] buffer = new byte[1 << 18];
  private long rows;
  private long rowHash;
  private long orderHash;
  private long previousGroup;
  private long groupOrderHash;

  Digester(Comparison comparison) {
    int[] roles = assign(new int[0], comparison.inexact(), INEXACT);
    this.roles = assign(assign(roles, comparison.ordered(), ORDERED), comparison.within(), WITHIN);
    numbers = new double[comparison.inexact().size()];
    sums = new double[numbers.length == 0 ? 0 : BUCKETS];
    magnitudes = new double[sums.length];
  }

  private static int[] assign(int[] roles, List<Integer> columns, int role) {
    for (int column : columns) {
      roles = Arrays.copyOf(roles, Math.max(roles.length, column + 1));
      roles[column] |= role;
    }
    return roles;
  }

  Digest digest() {
    return new Digest(rows, rowHash, orderHash + groupOrderHash, sums, magnitudes);
  }

  void addLines(InputStream in) throws IOException {
    int kept = 0;
    for (int read; (read = in.read(buffer, kept, buffer.length - kept)) >= 0; ) {
      int start = 0;
      for (int at = kept; at < kept + read; at++) {
        if (buffer[at] == '\n') {
          addLine(buffer, start, at);
          start = at + 1;
        }
      }
      kept += read - start;
      System.arraycopy(buffer, start, buffer, 0, kept);
      if (kept == buffer.length) {
        buffer = Arrays.copyOf(buffer, 2 * kept);
      }
    }
    if (kept > 0) {
      addLine(buffer, 0, kept);
    }
  }

  void addLine(byte[] line, int from, int to) {
    long hash = 0;
    long key = 0;
    long group = 0;
    int numberCount = 0;
    for (int column = 0, start = from; start <= to; column++) {
      int end = start;
      while (end < to && line[end] != '\t') {
        end++;
      }
      int role = column < roles.length ? roles[column] : 0;
      double number = (role & INEXACT) == 0 ? Double.NaN : number(line, start, end);
      long field = Double.isFinite(number) ? column : fieldHash(line, start, end);
      if (Double.isFinite(number)) {
        numbers[numberCount++] = number;
      }
      hash = mix(hash, field);
      key = (role & ORDERED) == 0 ? key : mix(key, field);
      group = (role & WITHIN) == 0 ? group : mix(group, field);
      start = end + 1;
    }
    rows++;
    rowHash += hash;
    addKey(group, key);
    for (int i = 0; i < numberCount; i++) {
      addNumber(mix(hash, i), numbers[i]);
    }
  }

  private void addKey(long group, long key) {
    if (group != previousGroup) {
      orderHash += groupOrderHash;
      groupOrderHash = 0;
      previousGroup = group;
    }
    groupOrderHash = mix(groupOrderHash, key);
  }

  /** The weight ties the number to its row and column: two that change places are noticed. */
  private void addNumber(long place, double number) {
    int bucket = (int) (place & (BUCKETS - 1));
    double weighted = number * (1 + (place >>> 11) * 0x1p-53);
    sums[bucket] += weighted;
    magnitudes[bucket] += Math.abs(weighted);
  }

  /** NaN for a null or for text that is no number, which are then compared exactly. */
  private static double number(byte[] line, int start, int end) {
    try {
      return start == end ? Double.NaN : JavaDoubleParser.parseDouble(line, start, end - start);
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }

  private static long fieldHash(byte[] line, int start, int end) {
    if (end - start < 2 || line[start] != '{' || line[start + 1] != '(' || line[end - 1] != '}') {
      return HASHER.hashBytesToLong(line, start, end - start);
    }
    long sum = 0;
    int depth = 0;
    int element = start + 1;
    for (int at = element; at < end; at++) {
      if (line[at] == '(') {
        depth++;
      } else if (line[at] == ')') {
        depth--;
      } else if (at == end - 1 || (depth == 0 && line[at] == ',')) {
        sum += HASHER.hashBytesToLong(line, element, at - element);
        element = at + 1;
      }
    }
    return mix(sum, '{');
  }

  private static long mix(long first, long second) {
    return HASHER.hashLongLongToLong(first, second);
  }
}
