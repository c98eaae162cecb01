package dev.squab.io;

import dev.squab.task.JobContext;
import dev.squab.task.TaskContext;
import dev.squab.type.Schema;
import dev.squab.type.Usage;
import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.util.List;

/**
 * Where rows come from. It is serialized to the tasks. Bad data is a {@link
 * dev.squab.task.SquabException}; an {@link IOException} in a task makes the engine try again.
 */
public interface Source extends Serializable {
  /** The place as the user named it. */
  String location();

  Schema schema();

  /** Lists the input on the client, in reading order and in its largest pieces. */
  List<Split> list(JobContext context) throws IOException;

  /** Reads one split in a task. Every attempt must see the same rows in the same order. */
  BatchReader open(Split split, TaskContext context) throws IOException;

  /**
   * A source of the same schema that need only get the given parts of each row right. It may give a
   * {@link dev.squab.vector.NullVector} for any other column or field.
   */
  default Source narrow(Usage usage) {
    return this;
  }

  /** The places for which a secure cluster has to fetch tokens. */
  default List<URI> accessed() {
    return List.of();
  }
}
