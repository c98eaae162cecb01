package dev.squab.internal.kernel.regex;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.internal.kernel.string.StringColumn;
import dev.squab.internal.record.ByteWriter;
import dev.squab.task.Tally;
import dev.squab.task.TaskContext;
import dev.squab.type.ScalarType;
import dev.squab.vector.Batch;
import dev.squab.vector.BytesVector;
import dev.squab.vector.Vector;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Does what {@link String#replaceAll} does. */
public final class Replacement extends RegexKernel {
  private final StringColumn results = new StringColumn();
  private final Finder finder;
  private final String replacement;
  private final byte @Nullable [] fixedReplacement;
  private final Tally failures;

  public Replacement(String function, String regex, String replacement, TaskContext context) {
    super(function, context);
    this.finder = new Finder(regex);
    this.replacement = replacement;
    boolean fixed = Matcher.quoteReplacement(replacement).equals(replacement);
    this.fixedReplacement = fixed ? replacement.getBytes(UTF_8) : null;
    this.failures = context.tally(function, "not replaceable: the replacement has a stray $ or \\");
  }

  @Override
  Vector apply(BytesVector subjects, Batch arguments) {
    results.begin(subjects.size());
    failures.saw(subjects.size());
    for (int row = 0; row < subjects.size(); row++) {
      if (subjects.isNull(row)) {
        results.add(null);
        continue;
      }
      finder.moveTo(subjects, row);
      if (fixedReplacement != null && finder.subject.countsBytes()) {
        splice(fixedReplacement);
      } else {
        results.add(expand(subjects.string(row)));
      }
    }
    return results.build(ScalarType.STRING);
  }

  private void splice(byte[] insert) {
    ByteWriter out = results.bytes();
    int copied = 0;
    while (finder.find()) {
      finder.subject.copy(copied, finder.start(), out);
      out.put(insert, 0, insert.length);
      copied = finder.end();
    }
    finder.subject.copy(copied, finder.subject.length(), out);
    results.endRow();
  }

  private @Nullable String expand(String text) {
    try {
      return finder.matcher.reset(text).replaceAll(replacement);
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      failures.add(() -> text);
      return null;
    }
  }
}
