package example;

import static dev.squab.flow.Aggregate.count;
import static dev.squab.flow.Order.ascending;
import static dev.squab.flow.Order.descending;
import static dev.squab.flow.Term.field;

import dev.squab.flow.Fields;
import dev.squab.flow.Flow;
import dev.squab.flow.Input;
import dev.squab.flow.Output;
import dev.squab.flow.Pipe;
import dev.squab.flow.Runner;
import dev.squab.flow.Term;

/**
 * Weighs each word of each file by how rare it is in the others: {@code TfIdf DOCUMENTS STOP_WORDS
 * OUTPUT}.
 */
public final class TfIdf {
  /** An assembly: the words of each line, in lower case. */
  static Pipe words(Pipe lines) {
    return lines.with("line", field("line").lower()).split("line", "\\P{L}+", "word").drop("line");
  }

  static Pipe weights(Pipe documents, Pipe stopWords) {
    Pipe words = documents.through(TfIdf::words).antiJoin(stopWords.through(TfIdf::words), "word");
    Pipe uses = words.named("uses").groupBy("document", "word").aggregate(count().as("uses"));
    Pipe spread = uses.named("spread").groupBy("word").aggregate(count().as("documents"));
    Pipe total = documents.select("document").distinct().groupBy().aggregate(count().as("total"));
    Term rarity = field("total").cast(Double.class).dividedBy(field("documents")).log();
    return uses.named("weights")
        .join(spread, "word")
        .crossJoin(total)
        .with("weight", field("uses").times(rarity))
        .select("document", "word", "weight")
        .sort(ascending("document"), descending("weight"), ascending("word"));
  }

  public static void main(String[] arguments) {
    Pipe weights =
        weights(
            Pipe.placeholder("documents", Fields.strings("document", "line")),
            Pipe.placeholder("stop words", Fields.strings("line")));
    Flow flow =
        Flow.named("tf-idf")
            .write(weights, Output.csv(arguments[2]))
            .bind("documents", Input.lines(arguments[0]).withFileName("document"))
            .bind("stop words", Input.lines(arguments[1]));
    try (Runner runner = Runner.inProcess()) {
      runner.run(flow);
    }
  }
}
