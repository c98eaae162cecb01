package dev.squab.pig.bridge;

import dev.squab.task.SquabException;
import dev.squab.task.Tally;
import dev.squab.task.TaskContext;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.apache.pig.EvalFunc;
import org.apache.pig.PigException;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** One use of a function in a task, and what its failures mean. */
final class CallSite {
  /** Builtins that run the user's code, or that exist to fail. */
  private static final Pattern STRICT_BUILTINS = Pattern.compile(".*Invoke.*|Hive.*|Assert");

  private static final int SHOWN_ELEMENTS = 20;

  private final UserClass function;
  private final TaskContext context;
  private final PigTask task;
  private final String name;
  private final @Nullable Tally nulled;

  CallSite(UserClass function, TaskContext context) {
    this.function = function;
    this.context = context;
    this.task = PigTask.of(context);
    this.name = function.name();
    boolean lenient = function.isBuiltin() && !STRICT_BUILTINS.matcher(name).matches();
    this.nulled =
        lenient ? context.tally(name, "gave null for arguments that it cannot use") : null;
    enter();
  }

  PigTask task() {
    return task;
  }

  /** Comes before each run of calls. */
  void enter() {
    task.reports().enter(context, name);
  }

  /**
   * Deals with a failed call. It returns if a builtin has merely met bad data, so that the result
   * is null, and otherwise throws.
   */
  void failed(@Nullable Tuple arguments, Throwable failure) throws IOException {
    if (nulled == null || !isBadData(arguments, failure)) {
      throw Failures.of(failedOn(name, arguments), failure);
    }
    nulled.add(() -> abridge(arguments, 0));
  }

  /** Tells instances of the function that no more calls will come. */
  void finish(List<EvalFunc<?>> instances) throws IOException {
    enter();
    for (EvalFunc<?> instance : instances) {
      Failures.run(function.name() + " failed to finish", instance::finish);
    }
  }

  private static boolean isBadData(@Nullable Tuple arguments, Throwable failure) {
    List<Throwable> causes = Failures.causes(failure);
    Throwable root = causes.get(causes.size() - 1);
    return root instanceof NullPointerException
        || root instanceof ArithmeticException
        || root instanceof IndexOutOfBoundsException
        || root instanceof NoSuchElementException
        || (root instanceof IllegalArgumentException && !(root instanceof PatternSyntaxException))
        || ((root instanceof PigException || root.getClass() == IOException.class)
            && arguments != null
            && arguments.getAll().contains(null));
  }

  /** How the message of a failed call starts. */
  static String failedOn(String name, @Nullable Object arguments) {
    return name + " failed on " + SquabException.quote(abridge(arguments, 0));
  }

  /** A value as Pig prints it, as far as a message has room for: a bag may be huge. */
  static String abridge(@Nullable Object value, int depth) {
    if (!(value instanceof Iterable<?> parts)) {
      return String.valueOf(value);
    }
    StringJoiner text =
        value instanceof Tuple ? new StringJoiner(",", "(", ")") : new StringJoiner(",", "{", "}");
    Iterator<?> rest = parts.iterator();
    for (int i = 0; i < SHOWN_ELEMENTS && depth < 4 && rest.hasNext(); i++) {
      text.add(abridge(rest.next(), depth + 1));
    }
    return (rest.hasNext() ? text.add("...") : text).toString();
  }
}
