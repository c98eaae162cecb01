package dev.squab.internal.kernel.regex;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Matches ASCII text by one table look-up a byte. States are made as the data reaches them. */
final class Automaton {
  static final int ASCII = 128;
  private static final int ROW = 256;
  private static final int MOST_STATES = 1024;

  // A state is the offset of its row in the table. These codes are no state's.
  private static final int UNEXPLORED = 0;
  private static final int DEAD = -1;
  private static final int GIVE_UP = -2;
  private static final int START = ROW;

  /** What the automaton can tell of a text. */
  enum Verdict {
    MATCH,
    MISMATCH,
    UNKNOWN
  }

  private final Positions positions;
  private final List<BitSet> states = new ArrayList<>(List.of(new BitSet()));
  private final Map<BitSet, Integer> offsets = new HashMap<>();
  private final boolean[] accepting = new boolean[MOST_STATES];
  private int[] table = new int[16 * ROW];

  Automaton(Positions positions) {
    this.positions = positions;
    stateOf(BitSet.valueOf(new long[] {1}));
  }

  Verdict judge(byte[] data, int start, int length) {
    int[] transitions = table;
    int state = START;
    for (int at = start; at < start + length; at++) {
      int next = transitions[state + (data[at] & 0xff)];
      if (next <= UNEXPLORED) {
        if (next == UNEXPLORED) {
          next = explore(state, data[at] & 0xff);
          transitions = table;
        }
        if (next < 0) {
          return next == DEAD ? Verdict.MISMATCH : Verdict.UNKNOWN;
        }
      }
      state = next;
    }
    return accepting[state / ROW] ? Verdict.MATCH : Verdict.MISMATCH;
  }

  private int explore(int state, int character) {
    int next =
        character < ASCII ? stateOf(positions.step(states.get(state / ROW), character)) : GIVE_UP;
    table[state + character] = next;
    return next;
  }

  private int stateOf(BitSet reached) {
    if (reached.isEmpty()) {
      return DEAD;
    }
    Integer known = offsets.get(reached);
    if (known != null || states.size() == MOST_STATES) {
      return known == null ? GIVE_UP : known;
    }
    int offset = states.size() * ROW;
    if (offset == table.length) {
      table = Arrays.copyOf(table, 2 * offset);
    }
    accepting[states.size()] = positions.accepts(reached);
    states.add(reached);
    offsets.put(reached, offset);
    return offset;
  }
}
