package dev.squab.benchmark.rows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class DigesterTest {
  private static final Comparison PLAIN = new Comparison(List.of(), List.of(), List.of());

  @Test
  void rowsMayComeInAnyOrderButEachCounts() throws IOException {
    assertThat(difference(PLAIN, "a\t1\nb\t2\n", "b\t2\na\t1")).isEmpty();
    assertThat(difference(PLAIN, "a\t1\nb\t2\n", "a\t2\nb\t1\n")).contains("other values");
    assertThat(difference(PLAIN, "a\na\nb\n", "a\nb\nb\n")).contains("other values");
    assertThat(difference(PLAIN, "a\t\n", "\ta\n")).contains("other values");
    assertThat(difference(PLAIN, "a\t\n", "a\n")).contains("other values");
    assertThat(difference(PLAIN, "a\n\n", "a\n")).contains("2 rows, not 1");
  }

  @Test
  void onlyTiesMayChangePlacesInAnOrderedOutput() throws IOException {
    Comparison ordered = new Comparison(List.of(), List.of(0), List.of());
    assertThat(difference(ordered, "1\ta\n1\tb\n2\tc\n", "1\tb\n1\ta\n2\tc\n")).isEmpty();
    assertThat(difference(ordered, "1\ta\n2\tc\n", "2\tc\n1\ta\n")).contains("another order");
  }

  @Test
  void groupsMayChangePlacesWhereOnlyTheirRowsAreOrdered() throws IOException {
    Comparison nested = new Comparison(List.of(), List.of(1), List.of(0));
    assertThat(difference(nested, "a\t1\na\t2\nb\t1\n", "b\t1\na\t1\na\t2\n")).isEmpty();
    assertThat(difference(nested, "a\t1\na\t2\nb\t1\n", "a\t2\na\t1\nb\t1\n"))
        .contains("another order");
  }

  @Test
  void inexactColumnsAllowRoundingAndNothingMore() throws IOException {
    Comparison inexact = new Comparison(List.of(1, 2), List.of(), List.of());
    assertThat(difference(inexact, "a\t1.0E7\t0.3\n", "a\t10000000\t0.30000000000000004\n"))
        .isEmpty();
    assertThat(difference(inexact, "a\t1\t1\n", "a\t1.000001\t1\n")).isPresent();
    assertThat(difference(inexact, "a\t1\t2\n", "a\t2\t1\n")).isPresent();
    assertThat(difference(inexact, "a\t1\nb\t2\n", "a\t2\nb\t1\n")).isPresent();
    assertThat(difference(inexact, "a\t\n", "a\t0\n")).isPresent();
    assertThat(difference(inexact, "a\tNaN\n", "a\t0\n")).isPresent();
  }

  @Test
  void aBagsTuplesMayComeInAnyOrder() throws IOException {
    assertThat(difference(PLAIN, "{(a,1),(b,2)}\n", "{(b,2),(a,1)}\n")).isEmpty();
    assertThat(difference(PLAIN, "{(a,1),(b,2)}\n", "{(a,2),(b,1)}\n")).isPresent();
  }

  @Test
  void readsLinesLongerThanItsBuffer() throws IOException {
    String line = "x".repeat(1 << 20);
    assertThat(difference(PLAIN, "a\n" + line + "y\n", line + "y\na\n")).isEmpty();
    assertThat(difference(PLAIN, "y" + line + "\n", "z" + line + "\n")).isPresent();
  }

  private static Optional<String> difference(Comparison comparison, String actual, String expected)
      throws IOException {
    return digest(comparison, actual).differenceFrom(digest(comparison, expected));
  }

  private static Digest digest(Comparison comparison, String text) throws IOException {
    Digester digester = new Digester(comparison);
    digester.addLines(new ByteArrayInputStream(text.getBytes(UTF_8)));
    return digester.digest();
  }
}
