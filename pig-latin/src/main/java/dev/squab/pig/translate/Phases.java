package dev.squab.pig.translate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.logical.relational.LONative;
import org.apache.pig.newplan.logical.relational.LOStore;
import org.apache.pig.newplan.logical.relational.LogicalPlan;

/** Cuts a script wherever a LOAD reads what a STORE or a native job has to write first. */
public final class Phases {
  private Phases() {}

  /** The fewest phases that run the plan, in order. */
  public static List<Phase> of(LogicalPlan plan) {
    Map<Operator, Integer> rounds = new HashMap<>();
    SortedMap<Integer, List<Operator>> writers = new TreeMap<>();
    for (Operator operator : Operators.inputsFirst(plan.getSinks(), Operators::prerequisites)) {
      int round = 0;
      for (Operator input : Operators.prerequisites(operator)) {
        round = Math.max(round, rounds.getOrDefault(input, 0) + (writes(input) ? 1 : 0));
      }
      rounds.put(operator, round);
      if (writes(operator)) {
        writers.computeIfAbsent(round, unused -> new ArrayList<>()).add(operator);
      }
    }
    return writers.values().stream().flatMap(round -> phases(round).stream()).toList();
  }

  private static List<Phase> phases(List<Operator> round) {
    List<LOStore> stores = new ArrayList<>();
    List<Phase> phases = new ArrayList<>();
    for (Operator writer : round) {
      if (writer instanceof LONative job) {
        List<String> arguments = job.getParams() == null ? List.of() : List.of(job.getParams());
        phases.add(new Phase.NativeJob(job.getNativeMRJar(), arguments, Origins.of(job)));
      } else {
        stores.add((LOStore) writer);
      }
    }
    if (!stores.isEmpty()) {
      stores.sort(Comparator.comparingInt(store -> store.getLocation().line()));
      phases.add(0, new Phase.Dataflow(List.copyOf(stores)));
    }
    return phases;
  }

  private static boolean writes(Operator operator) {
    return operator instanceof LONative
        || (operator instanceof LOStore store && !holdsScalar(store));
  }

  /** Pig hands a scalar over in a temporary file, where Squab broadcasts it. */
  private static boolean holdsScalar(LOStore store) {
    return store.isTmpStore() && store.getPlan().getSoftLinkSuccessors(store) != null;
  }
}
