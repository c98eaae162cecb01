package dev.squab.internal.tez;

import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.task.Origin;
import java.util.Optional;
import org.junit.jupiter.api.Test;

final class FailureTest {
  @Test
  void aFullStackReachesTheClientWithItsRemedy() {
    Failure failure = Failure.of(new StackOverflowError(), Origin.UNKNOWN, Optional.empty());

    assertThat(Failure.find(failure.toDiagnostics()).orElseThrow().problem())
        .contains("too deep", "-Xss");
  }
}
