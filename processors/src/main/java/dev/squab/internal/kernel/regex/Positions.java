package dev.squab.internal.kernel.regex;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A pattern as a Glushkov automaton: each position reads one character, and position 0 is the
 * start. The JDK decides which characters a position reads, so only structure is parsed here.
 */
final class Positions {
  private static final int MOST_STEPS = 1000;
  private static final int DEEPEST = 50;
  private static final String ESCAPE = "\\\\[dDsSwWtnrf\\p{Punct} ]";
  private static final Pattern CHARACTER =
      Pattern.compile(ESCAPE + "|\\[\\^?+(?:" + ESCAPE + "|[^\\\\\\[\\]])++]|[^\\\\\\[(){*+?|^$]");
  private static final Pattern REPEAT =
      Pattern.compile("(?:[*+?]|\\{(\\d{1,3})(,(\\d{1,3})?)?})\\??");

  private final String regex;
  private final int flags;
  private final List<Matcher> characters = new ArrayList<>();
  private final List<BitSet> followers = new ArrayList<>();
  private final BitSet accepting = new BitSet();
  private int next;
  private int steps;

  /** A part of the pattern: where a match of it may begin and end, and whether it may be empty. */
  private record Part(BitSet first, BitSet last, boolean optional) {
    static Part empty() {
      return new Part(new BitSet(), new BitSet(), true);
    }
  }

  private Positions(String regex, int flags) {
    this.regex = regex;
    this.flags = flags;
  }

  /** Empty for a pattern that is too large, or uses look-around, back references and the like. */
  static Optional<Positions> of(String regex, int flags) {
    Positions positions =
        regex.startsWith("(?i)")
            ? new Positions(regex.substring(4), flags | Pattern.CASE_INSENSITIVE)
            : new Positions(regex, flags);
    return positions.parse() ? Optional.of(positions) : Optional.empty();
  }

  /** The positions that may read a character after any of the given ones. */
  BitSet step(BitSet from, int codePoint) {
    String text = Character.toString(codePoint);
    BitSet to = new BitSet();
    from.stream().forEach(position -> to.or(followers.get(position)));
    for (int position = to.nextSetBit(0); position >= 0; position = to.nextSetBit(position + 1)) {
      to.set(position, characters.get(position).reset(text).matches());
    }
    return to;
  }

  boolean accepts(BitSet positions) {
    return positions.intersects(accepting);
  }

  private boolean parse() {
    Part start = position("");
    skip("^");
    Part body = alternatives(0);
    if (body == null || next < regex.length()) {
      return false;
    }
    accepting.or(then(start, body).last());
    return true;
  }

  private @Nullable Part alternatives(int depth) {
    Part all = sequence(depth);
    while (all != null && skip("|")) {
      Part other = sequence(depth);
      if (other == null) {
        return null;
      }
      all =
          new Part(
              union(all.first(), other.first()),
              union(all.last(), other.last()),
              all.optional() || other.optional());
    }
    return all;
  }

  private @Nullable Part sequence(int depth) {
    Part all = Part.empty();
    while (next < regex.length() && regex.charAt(next) != '|' && regex.charAt(next) != ')') {
      if (next == regex.length() - 1 && skip("$")) {
        break;
      }
      Part part = repetition(depth);
      if (part == null) {
        return null;
      }
      all = then(all, part);
    }
    return all;
  }

  private @Nullable Part repetition(int depth) {
    int atomStart = next;
    Part atom = atom(depth);
    Matcher repeat = REPEAT.matcher(regex).region(next, regex.length());
    if (atom == null || !repeat.lookingAt()) {
      return atom;
    }
    char sign = regex.charAt(next);
    int least = sign == '{' ? Integer.parseInt(repeat.group(1)) : sign == '+' ? 1 : 0;
    boolean endless = sign == '{' ? ",".equals(repeat.group(2)) : sign != '?';
    int copies = repeat.group(3) == null ? least : Integer.parseInt(repeat.group(3));
    if (sign != '{' || endless) {
      copies = Math.max(copies, 1);
    }
    // The JDK stops repeating once a round reads nothing, which an automaton cannot imitate.
    if (atom.optional()) {
      return null;
    }
    Part all = Part.empty();
    for (int copy = 0; copy < copies; copy++) {
      next = atomStart;
      Part part = atom(depth);
      if (part == null) {
        return null;
      }
      if (endless && copy == copies - 1) {
        link(part, part);
      }
      all = then(all, new Part(part.first(), part.last(), copy >= least));
    }
    next = repeat.end();
    return all;
  }

  private @Nullable Part atom(int depth) {
    if (++steps > MOST_STEPS || depth > DEEPEST) {
      return null;
    }
    if (skip("(?:") || skip("(")) {
      Part group = alternatives(depth + 1);
      return skip(")") ? group : null;
    }
    Matcher atom = CHARACTER.matcher(regex).region(next, regex.length());
    if (!atom.lookingAt()) {
      return null;
    }
    next = atom.end();
    return position(atom.group());
  }

  private Part position(String character) {
    BitSet only = new BitSet();
    only.set(characters.size());
    characters.add(Pattern.compile(character, flags).matcher(""));
    followers.add(new BitSet());
    return new Part(only, only, false);
  }

  private Part then(Part before, Part after) {
    link(before, after);
    return new Part(
        before.optional() ? union(before.first(), after.first()) : before.first(),
        after.optional() ? union(before.last(), after.last()) : after.last(),
        before.optional() && after.optional());
  }

  private void link(Part before, Part after) {
    before.last().stream().forEach(position -> followers.get(position).or(after.first()));
  }

  private boolean skip(String text) {
    boolean found = regex.startsWith(text, next);
    next += found ? text.length() : 0;
    return found;
  }

  private static BitSet union(BitSet left, BitSet right) {
    BitSet both = (BitSet) left.clone();
    both.or(right);
    return both;
  }
}
