package dev.squab.internal.kernel.string;

import dev.squab.builtin.Texts;
import dev.squab.type.ScalarType;
import dev.squab.vector.Batch;
import dev.squab.vector.BytesVector;
import dev.squab.vector.LongVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;

/** Asks questions of strings. Positions and lengths count UTF-16 units, as the JDK's do. */
public final class Searches {
  private Searches() {}

  public static Vector length(BytesVector strings) {
    long[] results = new long[strings.size()];
    for (int row = 0; row < results.length; row++) {
      if (!strings.isNull(row)) {
        results[row] =
            Utf8Slices.utf16Length(strings.data(), strings.starts()[row], strings.lengths()[row]);
      }
    }
    return new LongVector(ScalarType.LONG, results.length, results, strings.nulls());
  }

  public static Vector indexOf(BytesVector strings, BytesVector needles, LongVector froms) {
    boolean[] nulls = new Batch(strings.size(), strings, needles, froms).rowsWithNull();
    byte[] data = strings.data();
    long[] results = new long[strings.size()];
    for (int row = 0; row < results.length; row++) {
      if (nulls[row]) {
        continue;
      }
      int start = strings.starts()[row];
      int length = strings.lengths()[row];
      int from = Math.max(0, Math.min((int) froms.values()[row], length));
      if (Texts.isAscii(data, start, from)) {
        int at =
            Utf8Slices.indexOf(
                data,
                start + from,
                start + length,
                needles.data(),
                needles.starts()[row],
                needles.lengths()[row]);
        results[row] = at < 0 ? -1 : Utf8Slices.utf16Length(data, start, at - start);
      } else {
        results[row] = strings.string(row).indexOf(needles.string(row), from);
      }
    }
    return new LongVector(ScalarType.INT, results.length, results, nulls);
  }

  /** Whether each string starts, or else ends, with its affix. */
  public static Vector hasAffix(BytesVector strings, BytesVector affixes, boolean atStart) {
    boolean[] nulls = Vectors.eitherNull(strings, affixes);
    long[] results = new long[strings.size()];
    for (int row = 0; row < results.length; row++) {
      int length = affixes.lengths()[row];
      int spare = strings.lengths()[row] - length;
      if ((nulls == null || !nulls[row]) && spare >= 0) {
        int start = strings.starts()[row] + (atStart ? 0 : spare);
        results[row] = affixes.compare(row, strings.data(), start, length) == 0 ? 1 : 0;
      }
    }
    return new LongVector(ScalarType.BOOLEAN, results.length, results, nulls);
  }
}
