/**
 * Dataflows written in Java. Start a {@link dev.squab.flow.Pipe} from an {@link
 * dev.squab.flow.Input}, send pipes to {@link dev.squab.flow.Output}s in a {@link
 * dev.squab.flow.Flow}, and give that to a {@link dev.squab.flow.Runner}:
 *
 * <pre>{@code
 * Pipe counts =
 *     Pipe.from(Input.lines("books"))
 *         .split("line", "\\W+", "word")
 *         .groupBy("word")
 *         .aggregate(Aggregate.count());
 * try (Runner runner = Runner.inProcess()) {
 *   runner.run(Flow.named("word count").write(counts, Output.csv("counts")));
 * }
 * }</pre>
 *
 * <p>All that describes a flow is immutable, and may be shared among flows and threads. A mistake
 * in it is a {@link dev.squab.task.SquabException} that names the caller's file and line.
 */
package dev.squab.flow;
