package dev.squab.io;

import dev.squab.task.JobContext;
import dev.squab.task.TaskContext;
import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.util.List;

/** Where rows go. It is serialized to the tasks, and nothing shows until the client publishes. */
public interface Sink extends Serializable {
  /** The place as the user named it. */
  String location();

  /** On the client, before any sink begins: fails if the rows could not be stored. */
  void check(JobContext context) throws IOException;

  /** On the client, before the tasks start. */
  Commit begin(JobContext context) throws IOException;

  /** Starts one task attempt's part of the output. */
  BatchWriter open(Part part, TaskContext context) throws IOException;

  /** The places for which a secure cluster has to fetch tokens. */
  default List<URI> accessed() {
    return List.of();
  }

  /**
   * One task's share of an output.
   *
   * @param number unique within the sink and ascending in row order, but maybe with gaps
   * @param shuffled whether the rows have crossed an edge, as a reducer's have
   */
  record Part(int number, boolean shuffled) {}
}
