package dev.squab.internal.kernel.regex;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.task.SquabException;
import dev.squab.task.TaskContext;
import dev.squab.type.ScalarType;
import dev.squab.vector.Batch;
import dev.squab.vector.BytesVector;
import dev.squab.vector.LongVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Whether all of a string matches the second argument, by an automaton where there can be one. */
public final class Matching extends RegexKernel {
  /** An automaton pays only for a pattern that stays. The first is taken to be a constant. */
  private static final int USES_BEFORE_AUTOMATON = 200;

  private final int flags;
  private final Subject subject = new Subject();
  private byte[] regex = {};
  private Matcher matcher = Pattern.compile("").matcher("");
  private @Nullable Automaton automaton;
  private long uses;

  public Matching(String function, int flags, TaskContext context) {
    super(function, context);
    this.flags = flags;
  }

  @Override
  Vector apply(BytesVector subjects, Batch arguments) {
    BytesVector patterns = strings(arguments, 1);
    boolean[] nulls = Vectors.eitherNull(subjects, patterns);
    long[] results = new long[subjects.size()];
    for (int row = 0; row < results.length; row++) {
      if (nulls == null || !nulls[row]) {
        if (patterns.compare(row, regex, 0, regex.length) != 0) {
          compile(patterns.string(row));
        }
        if (++uses == USES_BEFORE_AUTOMATON) {
          automaton =
              Positions.of(matcher.pattern().pattern(), flags).map(Automaton::new).orElse(null);
        }
        results[row] = matches(subjects, row) ? 1 : 0;
      }
    }
    return new LongVector(ScalarType.BOOLEAN, results.length, results, nulls);
  }

  private boolean matches(BytesVector subjects, int row) {
    if (automaton != null) {
      Automaton.Verdict verdict =
          automaton.judge(subjects.data(), subjects.starts()[row], subjects.lengths()[row]);
      if (verdict != Automaton.Verdict.UNKNOWN) {
        return verdict == Automaton.Verdict.MATCH;
      }
    }
    subject.moveTo(subjects, row);
    return matcher.reset(subject).matches();
  }

  private void compile(String pattern) {
    try {
      matcher = Pattern.compile(pattern, flags).matcher("");
    } catch (PatternSyntaxException e) {
      throw new SquabException(
          SquabException.quote(pattern) + " is not a regular expression: " + e.getDescription(), e);
    }
    uses = regex.length == 0 && automaton == null ? USES_BEFORE_AUTOMATON - 1 : 0;
    regex = pattern.getBytes(UTF_8);
    automaton = null;
  }
}
