package example;

import dev.squab.builtin.Aggregates;
import dev.squab.builtin.Casts;
import dev.squab.builtin.Regexes;
import dev.squab.cluster.Cluster;
import dev.squab.cluster.PlainLocalFileSystem;
import dev.squab.engine.Job;
import dev.squab.engine.JobOptions;
import dev.squab.expression.AggregateCall;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.format.FileOutput;
import dev.squab.format.text.FileTag;
import dev.squab.format.text.TextFormat;
import dev.squab.format.text.TextSink;
import dev.squab.format.text.TextSource;
import dev.squab.format.text.TextStyle;
import dev.squab.plan.Node;
import dev.squab.plan.Plan;
import dev.squab.plan.PlanBuilder;
import dev.squab.plan.Tasks;
import dev.squab.report.OutlineText;
import dev.squab.task.Origin;
import dev.squab.task.SquabException;
import dev.squab.type.Field;
import dev.squab.type.ScalarType;
import dev.squab.type.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/**
 * Compiles and runs a small pipeline language: {@code Pipeline PROGRAM}. A program has one command
 * on each line, which works on the rows of the line before.
 *
 * <pre>
 * read FILE FIELD...       tab-separated text, as strings
 * match FIELD REGEX        the rows in which the field matches
 * count FIELD...           the fields, and the number of rows with each of their values
 * top N FIELD              the rows with the highest values
 * write FOLDER             tab-separated text; later commands go on with the same rows
 * </pre>
 */
public final class Pipeline {
  private static final byte TAB = '\t';

  private final List<Node> stores = new ArrayList<>();
  private Optional<Node> current = Optional.empty();

  public static void main(String[] arguments) throws IOException {
    Plan plan = compile(Path.of(arguments[0]));
    Configuration configuration = new Configuration();
    PlainLocalFileSystem.install(configuration);
    try (Cluster cluster = Cluster.inProcess(configuration)) {
      Job job = Job.compile(plan, JobOptions.of("pipeline", configuration), cluster);
      System.out.print(OutlineText.of(job.outline()));
      SquabException failure = job.run(progress -> {}).failure();
      if (failure != null) {
        throw failure;
      }
    }
  }

  static Plan compile(Path program) throws IOException {
    Pipeline compiler = new Pipeline();
    List<String> lines = Files.readAllLines(program);
    for (int i = 0; i < lines.size(); i++) {
      if (!lines.get(i).isBlank()) {
        List<String> words = List.of(lines.get(i).strip().split("\\s+"));
        Origin origin = new Origin(words.get(0), program.getFileName().toString(), i + 1);
        try {
          compiler.command(origin, words.get(0), words.subList(1, words.size()));
        } catch (SquabException e) {
          throw e.at(origin);
        }
      }
    }
    return new Plan(compiler.stores);
  }

  private void command(Origin origin, String name, List<String> operands) {
    PlanBuilder builder = PlanBuilder.at(origin);
    int count = operands.size();
    if (name.equals("read") && count >= 2) {
      current = Optional.of(read(builder, operands.get(0), operands.subList(1, count)));
    } else if (name.equals("match") && count == 2) {
      current = Optional.of(match(builder, operands.get(0), operands.get(1)));
    } else if (name.equals("count") && count >= 1) {
      current = Optional.of(count(origin, operands));
    } else if (name.equals("top") && count == 2 && operands.get(0).matches("\\d{1,18}")) {
      current = Optional.of(top(builder, Long.parseLong(operands.get(0)), operands.get(1)));
    } else if (name.equals("write") && count == 1) {
      FileOutput folder = new FileOutput(operands.get(0), false);
      stores.add(
          builder.store(rows(), new TextSink(folder, TextStyle.separated(TAB), false, null)));
    } else {
      throw new SquabException("no such command, or the wrong operands for it");
    }
  }

  /** A text source gives raw bytes. Casts of the fields that nothing reads are optimized away. */
  private static Node read(PlanBuilder builder, String file, List<String> names) {
    Schema raw =
        new Schema(names.stream().map(name -> new Field(name, ScalarType.UNTYPED)).toList());
    Node scan = builder.scan(new TextSource(file, TextFormat.separated(TAB), raw, FileTag.NONE));
    List<Expression> strings = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      strings.add(builder.call(Casts.to(ScalarType.STRING, names.get(i)), scan.column(i)));
    }
    return builder.project(scan, strings, names);
  }

  private Node match(PlanBuilder builder, String field, String regex) {
    Expression text = builder.call(Casts.to(ScalarType.STRING, field), column(field));
    Expression pattern = new Literal(regex, ScalarType.STRING);
    return builder.filter(rows(), builder.call(Regexes.matches(false), text, pattern));
  }

  /** The planner makes this a partial aggregation, an edge and a final one. */
  private Node count(Origin origin, List<String> fields) {
    PlanBuilder builder = PlanBuilder.at(origin);
    List<Expression> keys = fields.stream().map(this::column).toList();
    AggregateCall rowCount = new AggregateCall(Aggregates.countRows(), List.of(), origin);
    Node counted = builder.aggregate(rows(), keys, List.of(rowCount), Tasks.AUTOMATIC);
    List<String> names = Stream.concat(fields.stream(), Stream.of("count")).toList();
    return builder.project(counted, counted.columns(), names);
  }

  /** The optimizer merges the limit into the sort, so no task keeps more than N rows. */
  private Node top(PlanBuilder builder, long count, String field) {
    List<PlanBuilder.Ordered> order = List.of(new PlanBuilder.Ordered(column(field), true));
    return builder.limit(builder.sort(rows(), order, Tasks.AUTOMATIC), count);
  }

  /** Plans go by position: names are the compiler's business. */
  private Expression column(String name) {
    List<String> names = rows().schema().names();
    if (!names.contains(name)) {
      throw new SquabException("there is no field " + name + " among " + names);
    }
    return rows().column(names.indexOf(name));
  }

  private Node rows() {
    return current.orElseThrow(() -> new SquabException("a program starts with read"));
  }
}
