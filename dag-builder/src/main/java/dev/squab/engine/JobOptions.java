package dev.squab.engine;

import dev.squab.cluster.Attachments;
import org.apache.hadoop.conf.Configuration;

/**
 * What a job needs beside its plan.
 *
 * @param configuration copied to every task
 * @param strict whether a value that became null fails the job, before anything is published
 */
public record JobOptions(
    String name, Configuration configuration, Attachments attachments, boolean strict) {
  public static JobOptions of(String name, Configuration configuration) {
    return new JobOptions(name, configuration, Attachments.NONE, false);
  }
}
