package library;

import static dev.squab.flow.Aggregate.count;
import static dev.squab.flow.Aggregate.sum;

import dev.squab.flow.Fields;
import dev.squab.flow.Flow;
import dev.squab.flow.Input;
import dev.squab.flow.Output;
import dev.squab.flow.Pipe;
import dev.squab.flow.Row;
import dev.squab.flow.Runner;
import dev.squab.pig.engine.Session;
import dev.squab.pig.engine.SquabExecType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.pig.PigServer;

/** Times the join-group workload as a flow and as a script, in turns, and then a tiny flow. */
public final class JavaBesidePig {
  private static final int WARM_UPS = 3;
  private static final int TINY_RUNS = 40;

  private static final Fields SALES =
      Fields.of("id", Long.class)
          .and("customer", Integer.class)
          .and("product", Integer.class)
          .and("shop", Integer.class)
          .and("day", String.class)
          .and("quantity", Integer.class)
          .and("price", Double.class)
          .and("channel", String.class)
          .and("remark", String.class);
  private static final Fields CUSTOMERS =
      Fields.of("customer", Integer.class)
          .and("name", String.class)
          .and("country", String.class)
          .and("segment", Integer.class);

  private interface Work {
    void run() throws IOException;
  }

  /** Takes the script, the data's folder, a folder for outputs, and the number of timed runs. */
  public static void main(String[] arguments) throws IOException {
    String data = arguments[1];
    int repeats = Integer.parseInt(arguments[3]);
    List<Double> flows = new ArrayList<>();
    List<Double> scripts = new ArrayList<>();
    List<Double> tiny = new ArrayList<>();
    SquabExecType type = new SquabExecType.InProcess();
    try (Runner runner = Runner.inProcess();
        Session session = type.session()) {
      for (int i = 0; i < WARM_UPS + repeats; i++) {
        String flowOutput = arguments[2] + "/flow" + i;
        String scriptOutput = arguments[2] + "/script" + i;
        flows.add(millis(() -> runner.run(flow(data, flowOutput))));
        scripts.add(millis(() -> runScript(type, arguments[0], data, scriptOutput)));
        if (!counts(flowOutput).equals(counts(scriptOutput))) {
          throw new IllegalStateException("the flow and the script gave other rows");
        }
      }
      for (int i = 0; i < TINY_RUNS; i++) {
        tiny.add(millis(() -> runTinyFlow(runner)));
      }
    }
    double flow = medianOfLast(repeats, flows);
    double script = medianOfLast(repeats, scripts);
    System.out.printf(
        Locale.ROOT,
        "join-group: Java %.0f ms, Pig Latin %.0f ms, ratio %.2f%ntiny flow: %.0f ms%n",
        flow,
        script,
        flow / script,
        medianOfLast(TINY_RUNS / 2, tiny));
  }

  private static Flow flow(String data, String output) {
    Pipe totals =
        Pipe.from(Input.separated(data + "/customers", '\t', CUSTOMERS))
            .join(Pipe.from(Input.separated(data + "/sales", '\t', SALES)), "customer")
            .groupBy("country")
            .aggregate(count(), sum("price"));
    return Flow.named("join-group").write(totals, Output.lines(output + "/result"));
  }

  private static void runScript(SquabExecType type, String script, String data, String output)
      throws IOException {
    Properties settings = new Properties();
    settings.setProperty(Session.IDLE_SECONDS, "3600");
    PigServer pig = new PigServer(type, settings);
    pig.setBatchOn();
    pig.registerScript(script, Map.of("DATA", data, "OUT", output));
    pig.executeBatch();
  }

  private static void runTinyFlow(Runner runner) {
    Fields line = Fields.strings("line");
    Pipe lines = Pipe.from(Input.rows(line, List.of(Row.of(line, "to be or not to be"))));
    runner.collect(lines.split("line", " ", "word").groupBy("word").aggregate(count()));
  }

  /** Each row without its last field, a sum of doubles whose digits depend on the order. */
  private static List<String> counts(String output) throws IOException {
    List<String> rows = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of(output, "result"))) {
      for (Path file : files.toList()) {
        Files.readAllLines(file).forEach(row -> rows.add(row.substring(0, row.lastIndexOf('\t'))));
      }
    }
    return rows.stream().sorted().toList();
  }

  private static double millis(Work work) throws IOException {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e6;
  }

  private static double medianOfLast(int count, List<Double> times) {
    return times.stream().skip(times.size() - count).sorted().toList().get(count / 2);
  }
}
