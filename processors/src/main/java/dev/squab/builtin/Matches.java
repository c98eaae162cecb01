package dev.squab.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.squab.function.Kernel;
import dev.squab.function.Purity;
import dev.squab.function.ScalarFunction;
import dev.squab.task.TaskContext;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import dev.squab.vector.Batch;
import dev.squab.vector.BytesVector;
import dev.squab.vector.LongVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Whether all of a string matches a regular expression. */
record Matches() implements ScalarFunction {
  @Override
  public String name() {
    return "matches";
  }

  @Override
  public Type type() {
    return ScalarType.BOOLEAN;
  }

  @Override
  public Purity purity() {
    return Purity.DETERMINISTIC;
  }

  @Override
  public Kernel open(TaskContext context) {
    return new Kernel() {
      private byte[] source = {};
      private Matcher matcher = Pattern.compile("").matcher("");

      @Override
      public Vector apply(Batch arguments) {
        BytesVector texts = Vectors.asBytes(arguments.column(0));
        BytesVector patterns = Vectors.asBytes(arguments.column(1));
        boolean[] nulls = Vectors.eitherNull(texts, patterns);
        long[] results = new long[arguments.size()];
        for (int row = 0; row < results.length; row++) {
          if (nulls == null || !nulls[row]) {
            if (patterns.compare(row, source, 0, source.length) != 0) {
              matcher = Pattern.compile(patterns.string(row)).matcher("");
              source = patterns.string(row).getBytes(UTF_8);
            }
            results[row] = matcher.reset(texts.string(row)).matches() ? 1 : 0;
          }
        }
        return new LongVector(ScalarType.BOOLEAN, results.length, results, nulls);
      }
    };
  }
}
