package dev.squab.pig.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.squab.function.Kernel;
import dev.squab.function.Purity;
import dev.squab.task.SquabException;
import dev.squab.task.StandaloneContext;
import dev.squab.task.TaskContext;
import dev.squab.task.TaskReport;
import dev.squab.task.Warning;
import dev.squab.type.ScalarType;
import dev.squab.vector.Batch;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.net.SocketException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.pig.EvalFunc;
import org.apache.pig.PigWarning;
import org.apache.pig.builtin.MonitoredUDF;
import org.apache.pig.data.Tuple;
import org.apache.pig.tools.pigstats.PigStatusReporter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RowFunctionTest {
  @TempDir Path scratch;
  private StandaloneContext context;

  @BeforeEach
  void startTask() throws IOException {
    context = TestTasks.newContext(scratch);
  }

  @AfterEach
  void endTask() {
    PigTask.of(context).close();
  }

  @Test
  void aFailureNamesTheFunctionTheArgumentsAndTheCause() {
    assertThatThrownBy(() -> call(context, Parse.class, "1", "x\ty"))
        .isInstanceOf(SquabException.class)
        .hasMessageContainingAll(
            "Parse failed on '(x\\ty)'", "not a count", "NumberFormatException");
  }

  @Test
  void aNetworkFaultIsLeftToAnotherAttempt() {
    assertThatThrownBy(() -> call(context, Parse.class, "offline")).isInstanceOf(IOException.class);
  }

  @Test
  void junkInABuiltinBecomesNullAndIsCounted() throws IOException {
    assertThat(call(context, org.apache.pig.builtin.ToDateISO.class, "junk")).containsOnlyNulls();
    assertThat(call(context, org.apache.pig.builtin.SPRINTF.class, "%d", "%%"))
        .containsExactly(null, "%");
    assertThat(context.warnings())
        .filteredOn(warning -> warning.subject().equals("SPRINTF"))
        .singleElement()
        .satisfies(warning -> assertThat(warning.examples()).containsExactly("'(%d)'"));
  }

  @Test
  void aBuiltinThatRefusesANullGivesNull() throws IOException {
    UserClass extract = TestTasks.userClass(org.apache.pig.builtin.REGEX_EXTRACT.class);
    Kernel kernel =
        new RowFunction(extract, ScalarType.STRING, Purity.VOLATILE, List.of()).open(context);
    Batch rows = new Batch(2, Vectors.of("ab", "ab"), Vectors.of(null, "(b)"), Vectors.of(1, 1));

    assertThat(TestTasks.values(kernel.apply(new Batch(2, rows.asTuples()))))
        .containsExactly(null, "b");
  }

  @Test
  void warningsAndCountersReachTheTask() throws IOException {
    call(context, Parse.class, "1", "", "2");
    PigTask.of(context).reports().flush();

    assertThat(context.counts()).containsExactly(new TaskReport.Count("parse", "calls", 3));
    assertThat(context.warnings())
        .extracting(Warning::examples)
        .containsExactly(List.of("'empty'"));
  }

  @Test
  void aMonitoredFunctionGivesItsDefaultWhenLateOrFailing() throws IOException {
    assertThat(call(context, Sleeper.class, "0", "600000", "junk", "1"))
        .containsExactly(0, -1, -1, 1);
    assertThat(context.warnings()).extracting(Warning::affected).containsExactly(1L, 1L);
  }

  @Test
  void tasksThatRunAtOnceHaveTheirOwnStaticFields() throws Exception {
    assertThat(call(context, Remember.class, "first")).containsOnlyNulls();
    Callable<List<Object>> otherTask =
        () -> {
          StandaloneContext other = TestTasks.newContext(scratch);
          try (PigTask task = PigTask.of(other)) {
            return call(other, Remember.class, "second");
          }
        };

    assertThat(onNewThread(otherTask)).containsOnlyNulls();
    assertThat(call(context, Remember.class, "third")).containsExactly("first");
    assertThat(onNewThread(otherTask)).as("the copy is used again").containsExactly("second");
  }

  @Test
  void aBagOnDiskIsReadBackAndRemoved() throws IOException {
    List<Tuple> tuples = List.of(PigValues.tupleOf(1), PigValues.tupleOf("two"));
    try (FiledBag bag = FiledBag.write(LoadedBag.of(tuples), scratch)) {
      assertThat(bag).containsExactly(dev.squab.value.Tuple.of(1), dev.squab.value.Tuple.of("two"));
    }
    assertThat(scratch).isEmptyDirectory();
  }

  private static List<Object> onNewThread(Callable<List<Object>> task) throws Exception {
    java.util.concurrent.FutureTask<List<Object>> result =
        new java.util.concurrent.FutureTask<>(task);
    new Thread(result).start();
    return result.get();
  }

  private static List<Object> call(TaskContext context, Class<?> function, Object... arguments)
      throws IOException {
    Kernel kernel =
        new RowFunction(
                TestTasks.userClass(function), ScalarType.UNTYPED, Purity.VOLATILE, List.of())
            .open(context);
    Batch rows = new Batch(arguments.length, Vectors.of(arguments));
    return TestTasks.values(kernel.apply(new Batch(rows.size(), rows.asTuples())));
  }

  public static class Parse extends EvalFunc<Integer> {
    @Override
    public Integer exec(Tuple input) throws IOException {
      PigStatusReporter.getInstance().incrCounter("parse", "calls", 1);
      String text = (String) input.get(0);
      if (text.isEmpty()) {
        warn("empty", PigWarning.UDF_WARNING_1);
        return null;
      } else if (text.equals("offline")) {
        throw new SocketException("connection reset");
      }
      try {
        return Integer.valueOf(text);
      } catch (NumberFormatException e) {
        throw new IOException("not a count", e);
      }
    }
  }

  @MonitoredUDF(duration = 1, intDefault = -1)
  public static class Sleeper extends EvalFunc<Integer> {
    @Override
    public Integer exec(Tuple input) throws IOException {
      int millis = Integer.parseInt((String) input.get(0));
      com.google.common.util.concurrent.Uninterruptibles.sleepUninterruptibly(
          java.time.Duration.ofMillis(millis));
      return millis;
    }
  }

  /** Gives the argument of the call before. */
  public static class Remember extends EvalFunc<String> {
    private static final java.util.concurrent.atomic.AtomicReference<Object> LAST =
        new java.util.concurrent.atomic.AtomicReference<>();

    @Override
    public String exec(Tuple input) throws IOException {
      return (String) LAST.getAndSet(input.get(0));
    }
  }
}
