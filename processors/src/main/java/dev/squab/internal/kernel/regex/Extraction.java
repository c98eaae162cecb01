package dev.squab.internal.kernel.regex;

import dev.squab.task.TaskContext;
import dev.squab.vector.Batch;
import dev.squab.vector.BytesVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes one group of a pattern's first match, or all its groups as a tuple. */
public final class Extraction extends RegexKernel {
  public static final int ALL_GROUPS = -1;

  private final Subject subject = new Subject();
  private final Matcher matcher;
  private final int group;
  private final boolean whole;

  /** {@code whole} demands that the pattern match all of the string. */
  public Extraction(String function, String regex, int group, boolean whole, TaskContext context) {
    super(function, context);
    this.matcher = Pattern.compile(regex).matcher("");
    this.group = group;
    this.whole = whole;
  }

  @Override
  Vector apply(BytesVector subjects, Batch arguments) {
    VectorBuilder results = new VectorBuilder(subjects.size());
    int groups = matcher.groupCount();
    for (int row = 0; row < subjects.size(); row++) {
      if (subjects.isNull(row) || group > groups || !matches(subjects, row)) {
        results.appendNull();
      } else if (group == ALL_GROUPS) {
        VectorBuilder[] fields = results.beginTuple(groups);
        for (int i = 1; i <= groups; i++) {
          subject.append(matcher.start(i), matcher.end(i), fields[i - 1]);
        }
        results.endTuple();
      } else {
        subject.append(matcher.start(group), matcher.end(group), results);
      }
    }
    return results.build();
  }

  private boolean matches(BytesVector subjects, int row) {
    subject.moveTo(subjects, row);
    matcher.reset(subject);
    return whole ? matcher.matches() : matcher.find();
  }
}
