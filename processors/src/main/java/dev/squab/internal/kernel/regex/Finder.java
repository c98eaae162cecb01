package dev.squab.internal.kernel.regex;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.vector.BytesVector;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the matches of a pattern in one string after another; of fixed text, without a matcher. */
final class Finder {
  private static final Pattern FIXED_TEXT =
      Pattern.compile("(?:[^\\\\\\[\\](){}.*+?|^$\\p{Cs}]|\\\\[\\p{Punct} t])++");

  final Subject subject = new Subject();
  final Matcher matcher;
  private final byte @Nullable [] fixed;
  private int start;
  private int end;

  Finder(String regex) {
    matcher = Pattern.compile(regex).matcher("");
    fixed = FIXED_TEXT.matcher(regex).matches() ? unescape(regex) : null;
  }

  void moveTo(BytesVector strings, int row) {
    end = 0;
    if (fixed == null) {
      subject.moveTo(strings, row);
      matcher.reset(subject);
    } else {
      subject.moveToBytes(strings, row);
    }
  }

  boolean find() {
    if (fixed != null) {
      start = subject.indexOf(fixed, end);
      end = start + fixed.length;
      return start >= 0;
    } else if (matcher.find()) {
      start = matcher.start();
      end = matcher.end();
      return true;
    }
    return false;
  }

  int start() {
    return start;
  }

  int end() {
    return end;
  }

  private static byte[] unescape(String regex) {
    return Pattern.compile("\\\\(.)")
        .matcher(regex)
        .replaceAll(escape -> escape.group(1).equals("t") ? "\t" : "$1")
        .getBytes(UTF_8);
  }
}
