package dev.squab.builtin;

import dev.squab.function.Kernel;
import dev.squab.function.Purity;
import dev.squab.function.ScalarFunction;
import dev.squab.internal.kernel.regex.Extraction;
import dev.squab.internal.kernel.regex.Matching;
import dev.squab.internal.kernel.regex.Replacement;
import dev.squab.internal.kernel.regex.Splitting;
import dev.squab.task.TaskContext;
import dev.squab.type.BagType;
import dev.squab.type.ScalarType;
import dev.squab.type.TupleType;
import dev.squab.type.Type;
import java.util.regex.Pattern;

/**
 * Functions of a string and a regular expression in the JDK's syntax. A null string gives null.
 * Those that take their pattern here throw {@link java.util.regex.PatternSyntaxException} at once.
 */
public final class Regexes {
  private Regexes() {}

  /**
   * Whether all of a string matches the pattern that is the second argument.
   *
   * @param dotAll whether a dot matches a line break too
   */
  public static ScalarFunction matches(boolean dotAll) {
    return new Matches(dotAll);
  }

  /**
   * A group of the first match; null if there is no match or no such group.
   *
   * @param whole whether the match must be all of the string
   */
  public static ScalarFunction extract(String regex, int group, boolean whole) {
    if (group < 0) {
      throw new IllegalArgumentException("no group " + group);
    }
    return new Extract(checked(regex), group, whole);
  }

  /** Like {@link #extract}, but all the groups, as a tuple. */
  public static ScalarFunction extractAll(String regex, boolean whole) {
    return new Extract(checked(regex), Extraction.ALL_GROUPS, whole);
  }

  /** As {@link String#replaceAll}. Where that would fail, the result is null and is counted. */
  public static ScalarFunction replace(String regex, String replacement) {
    return new Replace(checked(regex), replacement);
  }

  /** The pieces of {@link String#split(String, int)}, as a tuple. */
  public static ScalarFunction split(String regex, int limit) {
    return new Split(checked(regex), limit, false);
  }

  /** The pieces of {@link String#split(String, int)}, as a bag. */
  public static ScalarFunction splitToBag(String regex, int limit) {
    return new Split(checked(regex), limit, true);
  }

  private static String checked(String regex) {
    return Pattern.compile(regex).pattern();
  }

  /** A long string may overflow the matcher's stack. */
  private interface MayFail extends ScalarFunction {
    @Override
    default Purity purity() {
      return Purity.DETERMINISTIC;
    }
  }

  private record Matches(boolean dotAll) implements MayFail {
    @Override
    public String name() {
      return "matches";
    }

    @Override
    public Type type() {
      return ScalarType.BOOLEAN;
    }

    @Override
    public Kernel open(TaskContext context) {
      return new Matching(name(), dotAll ? Pattern.DOTALL : 0, context);
    }
  }

  private record Extract(String regex, int group, boolean whole) implements MayFail {
    @Override
    public String name() {
      return group == Extraction.ALL_GROUPS ? "REGEX_EXTRACT_ALL" : "REGEX_EXTRACT";
    }

    @Override
    public Type type() {
      return group == Extraction.ALL_GROUPS ? TupleType.ANY : ScalarType.STRING;
    }

    @Override
    public Kernel open(TaskContext context) {
      return new Extraction(name(), regex, group, whole, context);
    }
  }

  private record Replace(String regex, String replacement) implements MayFail {
    @Override
    public String name() {
      return "REPLACE";
    }

    @Override
    public Type type() {
      return ScalarType.STRING;
    }

    @Override
    public Kernel open(TaskContext context) {
      return new Replacement(name(), regex, replacement, context);
    }
  }

  private record Split(String regex, int limit, boolean asBag) implements MayFail {
    @Override
    public String name() {
      return asBag ? "STRSPLITTOBAG" : "STRSPLIT";
    }

    @Override
    public Type type() {
      return asBag ? BagType.ANY : TupleType.ANY;
    }

    @Override
    public Kernel open(TaskContext context) {
      return new Splitting(name(), regex, limit, asBag, context);
    }
  }
}
