package dev.squab.internal.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.squab.type.ScalarType;
import dev.squab.value.ValueOrder;
import dev.squab.vector.BytesVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * SUM of big numbers, or MIN or MAX of anything. Text is compared in place, and copied only when it
 * wins.
 */
final class ObjectFold extends FoldAccumulator {
  private static final int OBJECT_BYTES = 64;

  private final Fold fold;

  /** A string is held as its UTF-8 bytes. */
  private @Nullable Object[] states = new Object[0];

  private long heldBytes;

  ObjectFold(Fold fold) {
    this.fold = fold;
  }

  @Override
  void resize(int kept, int capacity) {
    states = Arrays.copyOf(states, capacity);
    heldBytes = kept == 0 ? 0 : heldBytes;
  }

  @Override
  public void merge(int[] groups, Vector input) {
    for (int row = 0; row < input.size(); row++) {
      if (input.isNull(row)) {
        continue;
      }
      Object state = states[groups[row]];
      if (input instanceof BytesVector strings
          && strings.type() == ScalarType.STRING
          && (state == null || state instanceof byte[])) {
        if (!(state instanceof byte[] best) || wins(strings.compare(row, best, 0, best.length))) {
          int start = strings.starts()[row];
          set(
              groups[row],
              Arrays.copyOfRange(strings.data(), start, start + strings.lengths()[row]));
        }
      } else {
        Object value = requireNonNull(input.get(row));
        set(groups[row], state == null ? value : combine(decoded(state), value));
      }
    }
  }

  @Override
  public Vector states(int from, int to) {
    VectorBuilder values = new VectorBuilder(to - from);
    for (int group = from; group < to; group++) {
      if (states[group] instanceof byte[] text) {
        values.appendBytes(ScalarType.STRING, text, 0, text.length);
      } else {
        values.append(states[group]);
      }
    }
    return values.build();
  }

  @Override
  public long retainedBytes() {
    return super.retainedBytes() + heldBytes;
  }

  private Object combine(Object state, Object value) {
    if (fold != Fold.SUM) {
      return wins(ValueOrder.compare(value, state)) ? value : state;
    }
    return state instanceof BigInteger sum && value instanceof BigInteger more
        ? sum.add(more)
        : Decimals.of(state).add(Decimals.of(value));
  }

  private boolean wins(int order) {
    return fold == Fold.MIN ? order < 0 : order > 0;
  }

  private void set(int group, Object state) {
    heldBytes += bytes(state) - bytes(states[group]);
    states[group] = state;
  }

  private static Object decoded(Object state) {
    return state instanceof byte[] text ? new String(text, UTF_8) : state;
  }

  private static long bytes(@Nullable Object state) {
    return state == null ? 0 : OBJECT_BYTES + (state instanceof byte[] text ? text.length : 0L);
  }
}
