package dev.squab.internal.session;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.tez.dag.api.TezException;

/** What differs between the places where a master can run. Thread-safe. */
public interface Site {
  /** Starts a master. When that fails, none is left behind. */
  Session start() throws IOException, TezException, InterruptedException;

  /** Makes {@link #start}, which {@code starter} may be running, end soon. */
  void abortStart(Thread starter);

  int slots();

  long taskHeapBytes();

  Path sharedFolder();

  /** Removes the files. No session is open by now. */
  void close();
}
