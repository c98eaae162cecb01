package dev.squab.pig.translate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class PhasesTest {
  @Test
  void storesThatWaitForNothingShareAJob() throws IOException {
    assertThat(
            phases(
                """
                a = load '/a' as (n:int);
                total = foreach (group a all) generate SUM(a.n) as n;
                store a into '/copy';
                shares = foreach a generate n / total.n;
                store shares into '/shares';
                """))
        .containsExactly("/copy /shares");
  }

  @Test
  void aLoadWaitsForTheStoreThatItReads() throws IOException {
    assertThat(
            phases(
                """
                a = load '/a';
                store a into '/first';
                b = load '/first';
                both = union a, b;
                store both into '/second';
                store a into '/beside';
                """))
        .containsExactly("/first /beside", "/second");
  }

  @Test
  void aLoadWaitsForAnEarlierStoreOfItsFolder() throws IOException {
    assertThat(
            phases(
                """
                a = load '/a';
                store a into '/first';
                b = load '/a,/first/part-*';
                store b into '/second';
                c = load '/firstborn';
                store c into '/beside';
                """))
        .containsExactly("/first /beside", "/second");
  }

  @Test
  void aSampleThatTwoJobsReadIsKeptInBetween() throws IOException {
    assertThat(
            phases(
                """
                a = sample (load '/a') 0.5;
                store a into '/first';
                b = load '/first';
                both = union a, b;
                store both into '/second';
                """))
        .containsExactly("temporary /first", "/second");
  }

  @Test
  void aNativeJobRunsBetweenItsStoreAndItsLoad() throws IOException {
    assertThat(
            phases(
                """
                a = load '/a';
                b = mapreduce 'pom.xml' store a into '/in' load '/counts' `count /in /counts`;
                store b into '/out';
                """))
        .containsExactly("temporary", "pom.xml [count, /in, /counts]", "/out");
  }

  private static List<String> phases(String script) throws IOException {
    return new Scripts().phases(script).stream().map(PhasesTest::describe).toList();
  }

  private static String describe(Phase phase) {
    if (phase instanceof Phase.NativeJob job) {
      return job.jar() + " " + job.arguments();
    }
    return ((Phase.Dataflow) phase)
        .stores().stream()
            .map(store -> store.isTmpStore() ? "temporary" : store.getFileSpec().getFileName())
            .collect(Collectors.joining(" "));
  }
}
