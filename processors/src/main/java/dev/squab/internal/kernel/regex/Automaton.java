package dev.squab.internal.kernel.regex;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Matches UTF-8 by one table look-up a character. States are made as the data reaches them. */
final class Automaton {

  private static final int ROW = 256;
  private static final int MOST_STATES = 1024;
  private static final int WIDE_SLOTS = 1 << 15;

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

  /**
   * The latest transitions on characters beyond ASCII, whose places in the table stay unexplored.
   */
  private long[] wideKeys = {};

  private int[] wideTargets = {};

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
          int following = data[at] >= 0 ? 0 : Integer.numberOfLeadingZeros(~data[at] << 24) - 1;
          next =
              following == 0
                  ? explore(state, data[at])
                  : exploreWide(state, decode(data, at, following));
          at += following;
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
    int next = follow(state, character);
    table[state + character] = next;
    return next;
  }

  private int exploreWide(int state, int codePoint) {
    if (wideKeys.length == 0) {
      wideKeys = new long[WIDE_SLOTS];
      wideTargets = new int[WIDE_SLOTS];
    }
    long key = ((long) state << Integer.SIZE) | codePoint;
    int slot = (codePoint + state / ROW * 7919) % WIDE_SLOTS;
    if (wideKeys[slot] != key) {
      wideKeys[slot] = key;
      wideTargets[slot] = follow(state, codePoint);
    }
    return wideTargets[slot];
  }

  private int follow(int state, int codePoint) {
    return stateOf(positions.step(states.get(state / ROW), codePoint));
  }

  private static int decode(byte[] data, int lead, int following) {
    int codePoint = data[lead] & (0x3F >> following);
    for (int i = 1; i <= following; i++) {
      codePoint = (codePoint << 6) | (data[lead + i] & 0x3F);
    }
    return codePoint;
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
