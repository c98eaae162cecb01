package dev.squab.internal.kernel.regex;

import dev.squab.function.Kernel;
import dev.squab.internal.kernel.string.StringArguments;
import dev.squab.task.SquabException;
import dev.squab.task.TaskContext;
import dev.squab.vector.Batch;
import dev.squab.vector.BytesVector;
import dev.squab.vector.Vector;

/** Applies a regular expression to each string of its first argument. */
abstract class RegexKernel implements Kernel {
  private final StringArguments strings;
  private final String function;

  RegexKernel(String function, TaskContext context) {
    this.function = function;
    this.strings = new StringArguments(function, context);
  }

  abstract Vector apply(BytesVector subjects, Batch arguments);

  final BytesVector strings(Batch arguments, int index) {
    return strings.read(arguments, index);
  }

  @Override
  public final Vector apply(Batch arguments) {
    try {
      return apply(strings(arguments, 0), arguments);
    } catch (StackOverflowError e) {
      // The JDK recurses for each round of a repeated group.
      throw new SquabException(
          function
              + " repeats a group too often for a long string:"
              + " write [ab]* for (a|b)*, or make the repeat possessive, as in (a|b)*+");
    }
  }
}
