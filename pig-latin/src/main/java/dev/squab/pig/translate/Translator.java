package dev.squab.pig.translate;

import dev.squab.builtin.Casts;
import dev.squab.cluster.Attachments;
import dev.squab.pig.bridge.Bridge;
import dev.squab.plan.Node;
import dev.squab.plan.Plan;
import dev.squab.task.SquabException;
import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.PigConfiguration;
import org.apache.pig.backend.hadoop.datastorage.ConfigurationUtil;
import org.apache.pig.impl.PigContext;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.logical.relational.LOCogroup;
import org.apache.pig.newplan.logical.relational.LOCross;
import org.apache.pig.newplan.logical.relational.LODistinct;
import org.apache.pig.newplan.logical.relational.LOFilter;
import org.apache.pig.newplan.logical.relational.LOForEach;
import org.apache.pig.newplan.logical.relational.LOJoin;
import org.apache.pig.newplan.logical.relational.LOLimit;
import org.apache.pig.newplan.logical.relational.LOLoad;
import org.apache.pig.newplan.logical.relational.LORank;
import org.apache.pig.newplan.logical.relational.LOSort;
import org.apache.pig.newplan.logical.relational.LOSplit;
import org.apache.pig.newplan.logical.relational.LOSplitOutput;
import org.apache.pig.newplan.logical.relational.LOStore;
import org.apache.pig.newplan.logical.relational.LOStream;
import org.apache.pig.newplan.logical.relational.LOUnion;
import org.apache.pig.newplan.logical.relational.LogicalRelationalOperator;

/** Turns Pig's logical plan into Squab's. */
public final class Translator {
  private final Script script;
  private final Map<Node, LOLoad> loads = new LinkedHashMap<>();
  private final Map<Node, LOStore> stores = new LinkedHashMap<>();

  private Translator(PigContext context) {
    Configuration configuration = ConfigurationUtil.toConfiguration(context.getProperties());
    String zone = configuration.get(PigConfiguration.PIG_DATETIME_DEFAULT_TIMEZONE);
    if (zone != null) {
      configuration.set(Casts.TIME_ZONE, zone);
    }
    Bridge bridge = new Bridge(context, configuration);
    this.script =
        new Script(
            context,
            configuration,
            bridge,
            new Conversions(bridge),
            new Shapes(),
            new HashMap<>(),
            new HashMap<>());
  }

  /** Translates one of {@link Phases#of}, once those before it have run. */
  public static Translation translate(Phase.Dataflow phase, PigContext context) throws IOException {
    LoaderFilters.offer(Operators.inputsFirst(phase.stores(), Translator::needs), context);
    return new Translator(context).translate(phase.stores());
  }

  private Translation translate(List<LOStore> ends) throws IOException {
    Set<LOStore> written = Set.copyOf(ends);
    for (Operator next : Operators.inputsFirst(ends, Translator::needs)) {
      LogicalRelationalOperator operator = (LogicalRelationalOperator) next;
      Statement statement = new Statement(script, operator);
      try {
        if (operator instanceof LOStore store && written.contains(store)) {
          stores.put(Storage.store(statement, store), store);
        } else {
          script.relations().put(operator, translate(statement, operator));
        }
      } catch (SquabException e) {
        throw e.at(statement.origin());
      }
    }
    Plan plan = new Plan(List.copyOf(stores.keySet()));
    return new Translation(plan, script.configuration(), attachments(), loads, stores);
  }

  private Relation translate(Statement statement, LogicalRelationalOperator operator)
      throws IOException {
    if (operator instanceof LOLoad load) {
      Relation relation = Storage.load(statement, load);
      loads.put(relation.node(), load);
      return relation;
    } else if (operator instanceof LOForEach forEach) {
      return ForEach.translate(statement, forEach);
    } else if (operator instanceof LOFilter filter) {
      return Selections.filter(statement, filter.getFilterPlan());
    } else if (operator instanceof LOSplitOutput branch) {
      return Selections.filter(statement, branch.getFilterPlan());
    } else if (operator instanceof LOLimit limit) {
      return Selections.limit(statement, limit);
    } else if (operator instanceof LODistinct distinct) {
      return Selections.distinct(statement, distinct);
    } else if (operator instanceof LOCogroup cogroup) {
      return Grouping.translate(statement, cogroup);
    } else if (operator instanceof LOJoin join) {
      return Joins.join(statement, join);
    } else if (operator instanceof LOCross cross) {
      return Joins.cross(statement, cross);
    } else if (operator instanceof LOUnion union) {
      return Unions.translate(statement, union);
    } else if (operator instanceof LOSort sort) {
      return Ordering.order(statement, sort);
    } else if (operator instanceof LORank rank) {
      return Ordering.rank(statement, rank);
    } else if (operator instanceof LOStream stream) {
      return Streams.translate(statement, stream);
    } else if (operator instanceof LOSplit || operator instanceof LOStore) {
      // Any node can have several readers, those of a scalar among them.
      return statement.input();
    }
    throw new SquabException(operator.getName() + " is not an operator that Squab knows");
  }

  private Attachments attachments() {
    Attachments functions = script.bridge().finish();
    Map<String, URI> files = new HashMap<>(functions.files());
    files.putAll(script.commandFiles());
    return new Attachments(functions.jars(), files, functions.accessed());
  }

  /** What comes before a LOAD has run in an earlier phase. */
  private static List<Operator> needs(Operator operator) {
    return operator instanceof LOLoad ? List.of() : Operators.prerequisites(operator);
  }
}
