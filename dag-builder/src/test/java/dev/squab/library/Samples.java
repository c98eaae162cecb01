package dev.squab.library;

import dev.squab.flow.Fields;
import dev.squab.flow.Flow;
import dev.squab.flow.FlowResult;
import dev.squab.flow.Input;
import dev.squab.flow.Output;
import dev.squab.flow.Pipe;
import dev.squab.flow.Row;
import dev.squab.flow.Runner;
import dev.squab.task.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/** The tests of flows stand outside their package, so that they use it as a caller does. */
final class Samples {
  static final Fields SALE =
      Fields.of("shop", String.class).and("day", int.class).and("amount", long.class);

  private Samples() {}

  /** With batches, tasks and memory so small that few rows need several of each. */
  static Runner crampedRunner() {
    Configuration settings = new Configuration();
    settings.setInt(Setting.BATCH_ROWS.key(), 64);
    settings.set(Setting.TASK_MEMORY_BYTES.key(), "4m");
    settings.set(Setting.TASK_MIN_BYTES.key(), "1k");
    return Runner.inProcess(settings);
  }

  static Pipe sales() {
    return pipe(
        SALE,
        Row.of(SALE, "north", 2, 30),
        Row.of(SALE, "south", 1, 5),
        Row.of(SALE, "north", 1, 10),
        Row.of(SALE, "south", 2, null),
        Row.of(SALE, null, 3, 7));
  }

  static Pipe pipe(Fields fields, Row... rows) {
    return Pipe.from(Input.rows(fields, List.of(rows)));
  }

  static Pipe numbers(int count) {
    Fields fields = Fields.of("n", Integer.class);
    return Pipe.from(
        Input.rows(fields, IntStream.range(0, count).mapToObj(n -> Row.of(fields, n)).toList()));
  }

  /** Runs pipes as one flow, and gives each one's rows as text. */
  static List<List<String>> run(Runner runner, Pipe... pipes) {
    Flow flow = Flow.named("test");
    List<Output.Memory> outputs = new ArrayList<>();
    for (Pipe pipe : pipes) {
      Output.Memory output = Output.memory();
      outputs.add(output);
      flow = flow.write(pipe, output);
    }
    FlowResult result = runner.run(flow);
    return outputs.stream().map(output -> text(result.rows(output))).toList();
  }

  static List<String> text(List<Row> rows) {
    return rows.stream()
        .map(row -> row.values().stream().map(String::valueOf).collect(Collectors.joining(" ")))
        .toList();
  }

  /** The lines of a folder's parts, in order. */
  static List<String> lines(Path folder) throws IOException {
    List<String> lines = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.sorted().toList()) {
        if (file.getFileName().toString().startsWith("part-")) {
          lines.addAll(Files.readAllLines(file));
        }
      }
    }
    return lines;
  }
}
