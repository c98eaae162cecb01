package dev.squab.internal.sort;

import dev.squab.internal.memory.Spool;
import dev.squab.internal.memory.Workspace;
import dev.squab.internal.record.BlockSource;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Merges any number of sorted runs, in several passes when their blocks would not fit at once. */
public final class Merger implements Closeable {
  private static final int MAX_FAN_IN = 256;

  /** A sorted run, which takes no memory or file until it is opened. */
  @FunctionalInterface
  public interface Run {
    RecordCursor open() throws IOException;
  }

  private final Workspace workspace;
  private final List<Spool> spools = new ArrayList<>();

  public Merger(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Writes records to disk as a run, which lasts until this merger is closed. */
  public Run spill(RecordCursor records) throws IOException {
    Spool spool = new Spool(workspace);
    spools.add(spool);
    while (records.next()) {
      spool.add(records.data(), records.start(), records.length());
    }
    BlockSource blocks = spool.read();
    return () -> new BlockCursor(blocks);
  }

  /** Of equal keys, an earlier run's come first. */
  public RecordCursor merge(List<Run> runs) throws IOException {
    long fitting = workspace.memory().limit() / (8L * workspace.blockBytes());
    int fanIn = (int) Math.max(2, Math.min(fitting, MAX_FAN_IN));
    if (runs.size() <= fanIn) {
      return open(runs);
    }
    List<Run> longer = new ArrayList<>();
    for (int from = 0; from < runs.size(); from += fanIn) {
      longer.add(spill(open(runs.subList(from, Math.min(from + fanIn, runs.size())))));
    }
    return merge(longer);
  }

  @Override
  public void close() throws IOException {
    for (Spool spool : spools) {
      spool.close();
    }
    spools.clear();
  }

  private static RecordCursor open(List<Run> runs) throws IOException {
    List<RecordCursor> cursors = new ArrayList<>();
    for (Run run : runs) {
      cursors.add(run.open());
    }
    return cursors.size() == 1 ? cursors.get(0) : new MergeCursor(cursors);
  }
}
