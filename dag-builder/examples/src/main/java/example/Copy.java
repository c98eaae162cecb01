package example;

import dev.squab.flow.Flow;
import dev.squab.flow.Input;
import dev.squab.flow.Output;
import dev.squab.flow.Pipe;
import dev.squab.flow.Runner;

/** Copies delimited text with a header: {@code Copy INPUT OUTPUT}. */
public final class Copy {
  public static void main(String[] arguments) {
    Pipe rows = Pipe.from(Input.csv(arguments[0]));
    try (Runner runner = Runner.inProcess()) {
      runner.run(Flow.named("copy").write(rows, Output.csv(arguments[1])));
    }
  }
}
