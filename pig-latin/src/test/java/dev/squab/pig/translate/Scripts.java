package dev.squab.pig.translate;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.PigServer;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.logical.relational.LogicalPlan;
import org.apache.pig.tools.pigstats.PigStats;
import org.apache.pig.tools.pigstats.ScriptState;

/** Takes scripts as far as their plans, without reading or running anything. */
final class Scripts extends PigServer {
  private static final String PLANNED = "planned, and not to be run";

  private final List<Phase> phases = new ArrayList<>();

  Scripts() throws IOException {
    super("squab_local");
    // Pig would go on using the name of the last script that this thread ran.
    ScriptState.start(getPigContext().getExecutionEngine().instantiateScriptState());
  }

  List<Phase> phases(String script) throws IOException {
    setBatchOn();
    registerQuery(script);
    assertThatThrownBy(this::executeBatch).hasMessage(PLANNED);
    return phases;
  }

  /** The translation of a script of one phase. */
  Translation translate(String script) throws IOException {
    return Translator.translate((Phase.Dataflow) phases(script).get(0), getPigContext());
  }

  @Override
  protected PigStats launchPlan(LogicalPlan plan, String jobName) throws FrontendException {
    phases.addAll(Phases.of(plan, getPigContext()));
    throw new FrontendException(PLANNED);
  }
}
