package dev.squab.pig.translate;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.mapreduce.Job;
import org.apache.pig.LoadMetadata;
import org.apache.pig.LoadPredicatePushdown;
import org.apache.pig.impl.PigContext;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.OperatorPlan;
import org.apache.pig.newplan.logical.optimizer.ProjectionPatcher;
import org.apache.pig.newplan.logical.optimizer.SchemaPatcher;
import org.apache.pig.newplan.logical.relational.LOFilter;
import org.apache.pig.newplan.logical.relational.LOLoad;
import org.apache.pig.newplan.logical.rules.FilterConstantCalculator;
import org.apache.pig.newplan.logical.rules.MergeFilter;
import org.apache.pig.newplan.logical.rules.PartitionFilterOptimizer;
import org.apache.pig.newplan.logical.rules.PredicatePushdownOptimizer;
import org.apache.pig.newplan.optimizer.PlanOptimizer;
import org.apache.pig.newplan.optimizer.Rule;

/**
 * Offers the filters that follow a LOAD to loaders that can skip partitions or blocks. These are
 * the only optional rules of Pig's that Squab runs, and only for a plan with such a loader.
 */
final class LoaderFilters extends PlanOptimizer {
  private static final int MAX_PASSES = 100;

  private LoaderFilters(OperatorPlan plan, List<Rule> rules) {
    super(plan, rules.stream().map(Set::of).toList(), MAX_PASSES);
    addPlanTransformListener(new SchemaPatcher());
    addPlanTransformListener(new ProjectionPatcher());
  }

  static void offer(List<Operator> operators, PigContext context) throws IOException {
    for (Operator operator : operators) {
      if (operator instanceof LOLoad load && takesFilters(load)) {
        List<Rule> rules =
            List.of(
                new MergeFilter("MergeFilter"),
                new FilterConstantCalculator("FilterConstantCalculator", context),
                new PartitionFilterOptimizer("PartitionFilterOptimizer"),
                new PredicatePushdownOptimizer("PredicatePushdownOptimizer"));
        new LoaderFilters(load.getPlan(), rules).optimize();
        return;
      }
    }
  }

  private static boolean takesFilters(LOLoad load) throws IOException {
    if (load.getDeterminedSchema() == null
        || Operators.readers(load).stream().noneMatch(LOFilter.class::isInstance)) {
      return false;
    }
    return load.getLoadFunc() instanceof LoadPredicatePushdown
        || (load.getLoadFunc() instanceof LoadMetadata metadata
            && metadata.getPartitionKeys(
                    load.getFileSpec().getFileName(), Job.getInstance(load.getConfiguration()))
                != null);
  }
}
