package dev.squab.pig.translate;

import dev.squab.cluster.Attachments;
import dev.squab.plan.Node;
import dev.squab.plan.Plan;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.newplan.logical.relational.LOLoad;
import org.apache.pig.newplan.logical.relational.LOStore;

/**
 * One phase of a script, ready to be compiled as a job.
 *
 * @param configuration the script's settings, and what its functions expect to find in a task
 * @param loads the statement behind each scan
 * @param stores the statement behind each of the plan's stores
 */
public record Translation(
    Plan plan,
    Configuration configuration,
    Attachments attachments,
    Map<Node, LOLoad> loads,
    Map<Node, LOStore> stores) {}
