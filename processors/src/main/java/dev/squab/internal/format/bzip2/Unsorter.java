package dev.squab.internal.format.bzip2;

import java.util.Arrays;

/**
 * Undoes the Burrows-Wheeler transform. That is a walk along links which each miss the cache, so
 * the walk is cut into legs, of which several are walked at once and joined afterwards.
 */
final class Unsorter {
  private static final int WALKERS = 32;

  /** A leg starts at every place that agrees with the origin in this many low bits. */
  private static final int LEG_BITS = 10;

  private static final int LEG_MASK = (1 << LEG_BITS) - 1;

  /** Long loops run in pieces of this length, so that they are compiled early. */
  private static final int STRIDE = 2048;

  /** A stretch of one walker's trail, and the leg that follows it. */
  private record Leg(Walker walker, int from, int to, int next) {}

  private static final class Walker {
    byte[] trail = new byte[STRIDE];
    int place;
    int leg;
    int legStart;
  }

  private final Walker[] walkers = new Walker[WALKERS];

  /** For each place, the next one above its own byte. */
  private int[] links = {};

  private Leg[] legs = {};
  private int legsBegun;
  private int phase;
  private int walking;

  Unsorter() {
    Arrays.setAll(walkers, index -> new Walker());
  }

  /** Replaces the last column of a block's sorted rotations with the rotation at the origin. */
  void unsort(byte[] block, int size, int origin) {
    link(block, size);
    phase = origin & LEG_MASK;
    legs = new Leg[((size - 1 - phase) >>> LEG_BITS) + 1];
    legsBegun = 0;
    for (walking = 0; walking < Math.min(WALKERS, legs.length); walking++) {
      beginLeg(walkers[walking], 0);
    }
    for (int step = 0; walking > 0; step += STRIDE) {
      for (int i = 0; i < walking; i++) {
        if (step == walkers[i].trail.length) {
          walkers[i].trail = Arrays.copyOf(walkers[i].trail, 2 * step);
        }
      }
      walk(step, step + STRIDE);
    }
    // A block that repeats itself comes back to the origin early, and goes round again.
    for (int at = 0, next = origin >>> LEG_BITS; at < size; next = legs[next].next) {
      Leg leg = legs[next];
      int length = Math.min(leg.to - leg.from, size - at);
      System.arraycopy(leg.walker.trail, leg.from, block, at, length);
      at += length;
    }
  }

  private void link(byte[] block, int size) {
    if (links.length < size) {
      links = new int[size + size / 64];
    }
    int[] places = new int[256];
    for (int from = 0; from < size; from += STRIDE) {
      count(block, from, Math.min(size, from + STRIDE), places);
    }
    for (int value = 0, total = 0; value < places.length; value++) {
      int count = places[value];
      places[value] = total;
      total += count;
    }
    for (int from = 0; from < size; from += STRIDE) {
      link(block, from, Math.min(size, from + STRIDE), places);
    }
  }

  private static void count(byte[] block, int from, int to, int[] counts) {
    for (int at = from; at < to; at++) {
      counts[block[at] & 0xff]++;
    }
  }

  private void link(byte[] block, int from, int to, int[] places) {
    for (int at = from; at < to; at++) {
      int value = block[at] & 0xff;
      links[places[value]++] = at << Byte.SIZE | value;
    }
  }

  private void walk(int from, int to) {
    for (int step = from; step < to; step++) {
      for (int i = walking - 1; i >= 0; i--) {
        Walker walker = walkers[i];
        int link = links[walker.place];
        walker.trail[step] = (byte) link;
        walker.place = link >>> Byte.SIZE;
        if ((walker.place & LEG_MASK) == phase) {
          endLeg(i, step + 1);
        }
      }
    }
  }

  private void endLeg(int index, int step) {
    Walker walker = walkers[index];
    legs[walker.leg] = new Leg(walker, walker.legStart, step, walker.place >>> LEG_BITS);
    if (legsBegun < legs.length) {
      beginLeg(walker, step);
    } else {
      walkers[index] = walkers[--walking];
      walkers[walking] = walker;
    }
  }

  private void beginLeg(Walker walker, int step) {
    walker.leg = legsBegun++;
    walker.legStart = step;
    walker.place = walker.leg << LEG_BITS | phase;
  }
}
