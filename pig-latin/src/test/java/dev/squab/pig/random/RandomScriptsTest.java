package dev.squab.pig.random;

import static org.assertj.core.api.Assertions.assertThat;

import dev.squab.pig.behaviour.Engine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compares Squab with stock Pig on random scripts. The properties {@code scripts}, {@code seed} and
 * {@code keep} give their number, the first seed, and a folder in which to keep them.
 */
class RandomScriptsTest {
  private static final int SCRIPTS = Integer.getInteger("scripts", 12);
  private static final int FIRST_SEED = Integer.getInteger("seed", 0);

  @Test
  void squabGivesPigsRows(@TempDir Path temporary) throws IOException {
    Path parent = Path.of(System.getProperty("keep", temporary.toString()));
    List<String> differences = new ArrayList<>();
    int compared = 0;
    int contradictions = 0;
    int seed = FIRST_SEED;
    for (; compared < SCRIPTS && seed < FIRST_SEED + 2 * SCRIPTS; seed++) {
      Comparison comparison = new Comparison(seed, parent);
      if (comparison.runsOnPig()) {
        comparison.difference(Engine.SQUAB).ifPresent(differences::add);
        comparison.difference(Engine.strained(seed)).ifPresent(differences::add);
        compared++;
        contradictions += comparison.pigContradictsItself() ? 1 : 0;
      }
    }
    System.out.printf(
        "Compared %d scripts, of which %d needed Pig's optimizations off. Pig failed on %d more.%n",
        compared, contradictions, seed - FIRST_SEED - compared);
    assertThat(differences).isEmpty();
    assertThat(compared).as("scripts that Pig could run").isEqualTo(SCRIPTS);
  }

  @Test
  void aSeedDecidesTheScriptAndItsData() {
    assertThat(RandomScript.generate(7))
        .isEqualTo(RandomScript.generate(7))
        .isNotEqualTo(RandomScript.generate(8));
  }
}
