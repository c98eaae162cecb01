package example;

import dev.squab.flow.Aggregate;
import dev.squab.flow.Execution;
import dev.squab.flow.Flow;
import dev.squab.flow.Input;
import dev.squab.flow.Output;
import dev.squab.flow.Pipe;
import dev.squab.flow.Runner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Counts words, and draws the job: {@code WordCount INPUT OUTPUT DOT_FILE}. */
public final class WordCount {
  public static void main(String[] arguments) throws IOException {
    Pipe words = Pipe.from(Input.lines(arguments[0])).split("line", "[^\\p{L}\\p{N}]+", "word");
    Pipe counts = words.groupBy("word").aggregate(Aggregate.count());
    try (Runner runner = Runner.inProcess()) {
      Execution job = runner.prepare(Flow.named("words").write(counts, Output.csv(arguments[1])));
      Files.writeString(Path.of(arguments[2]), job.dot());
      job.run();
    }
  }
}
