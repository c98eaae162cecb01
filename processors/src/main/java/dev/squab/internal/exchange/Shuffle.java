package dev.squab.internal.exchange;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;

/** How a task attempt hands shuffle files to later stages, and gets at those of earlier ones. */
public interface Shuffle {
  /** Makes a folder for one file, where the node's shuffle service finds it by its name. */
  Path newFolder() throws IOException;

  boolean crossesNetwork();

  /** Offers files to the exchange's consumers, if the attempt succeeds. */
  void publish(Exchange exchange, List<ShuffleFile> files, Statistics statistics);

  /** The tasks that wrote to an exchange, always in the same order. */
  List<Producer> producers(Exchange exchange) throws IOException;

  /** One finished task's part of an exchange. */
  interface Producer {
    List<ShuffleFile> files();

    /** Whether the files' paths can be opened from here. */
    boolean isLocal();

    /** Appends one of a file's index entries, fetched from its node, to the target. */
    void fetch(ShuffleFile file, int entry, FileChannel target) throws IOException;

    /** Has the producer run again. Returns the exception with which to end this attempt. */
    IOException reportLost(IOException cause);
  }
}
