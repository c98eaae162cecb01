package dev.squab.pig.translate;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.pig.LoadFunc;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.logical.relational.LOLoad;
import org.apache.pig.newplan.logical.relational.LONative;
import org.apache.pig.newplan.logical.relational.LOStore;
import org.apache.pig.newplan.logical.relational.LogicalPlan;

/** Cuts a script wherever a LOAD reads what a STORE or a native job has to write first. */
public final class Phases {
  private Phases() {}

  /** The fewest phases that run the plan, in order. It may add temporary stores to the plan. */
  public static List<Phase> of(LogicalPlan plan, PigContext context) throws FrontendException {
    connectPartialReads(plan);
    Map<Operator, Integer> writers = rounds(plan);
    if (writers.values().stream().anyMatch(round -> round > 0)) {
      try {
        Reloads.insert(plan, writers, context);
      } catch (IOException e) {
        throw new FrontendException("cannot keep rows for a later job: " + e.getMessage(), e);
      }
      writers = rounds(plan);
    }
    SortedMap<Integer, List<Operator>> byRound = new TreeMap<>();
    writers.forEach(
        (writer, round) -> byRound.computeIfAbsent(round, unused -> new ArrayList<>()).add(writer));
    return byRound.values().stream().flatMap(round -> phases(round).stream()).toList();
  }

  /** Pig orders a LOAD after a STORE only if both name the very same path. */
  private static void connectPartialReads(LogicalPlan plan) {
    List<Operator> sources = List.copyOf(plan.getSources());
    for (Operator sink : List.copyOf(plan.getSinks())) {
      for (Operator source : sources) {
        if (sink instanceof LOStore store
            && source instanceof LOLoad load
            && readsInside(load, store)
            && !Operators.inputsFirst(List.of(store), Operators::prerequisites).contains(load)) {
          plan.connect(store, load);
        }
      }
    }
  }

  private static boolean readsInside(LOLoad load, LOStore store) {
    String folder = store.getFileSpec().getFileName() + "/";
    return store.getLocation().line() <= load.getLocation().line()
        && Stream.of(LoadFunc.getPathStrings(load.getFileSpec().getFileName()))
            .anyMatch(path -> (path + "/").startsWith(folder));
  }

  /** For each store and native job, the length of the longest chain of others that it waits for. */
  private static Map<Operator, Integer> rounds(LogicalPlan plan) {
    Map<Operator, Integer> rounds = new LinkedHashMap<>();
    for (Operator operator : Operators.inputsFirst(plan.getSinks(), Operators::prerequisites)) {
      int round = 0;
      for (Operator input : Operators.prerequisites(operator)) {
        round = Math.max(round, rounds.getOrDefault(input, 0) + (writes(input) ? 1 : 0));
      }
      rounds.put(operator, round);
    }
    rounds.keySet().removeIf(operator -> !writes(operator));
    return rounds;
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
