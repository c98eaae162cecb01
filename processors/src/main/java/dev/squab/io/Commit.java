package dev.squab.io;

import java.io.IOException;

/**
 * The client's hold on an output in the making. When the tasks have succeeded, all of a job's
 * outputs are sealed, then all are published, then all are completed. If anything fails before that
 * last step, all are aborted.
 */
public interface Commit {
  /** Does all that may fail and that shows nothing yet. */
  void seal() throws IOException;

  /** Makes the output visible, as nearly at once as the store allows. */
  void publish() throws IOException;

  /** Removes what was kept only for {@link #abort}, such as overwritten data. */
  void complete() throws IOException;

  /** Leaves things as they were before the job, even after {@link #publish}. */
  void abort() throws IOException;
}
