package dev.squab.internal.tez;

import dev.squab.internal.schedule.Payloads;
import dev.squab.task.TaskReport;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Where tasks leave their reports for the client; Tez's counters are too few and too short. */
public final class ReportFolder {
  private static final String UNFINISHED = "_";

  private final Path folder;
  private final FileSystem files;

  public ReportFolder(String location, Configuration configuration) throws IOException {
    folder = new Path(location);
    files = folder.getFileSystem(configuration);
  }

  void write(TaskReport report) throws IOException {
    // A task can outlive a client that has tidied up, and must not make its folders again.
    if (!files.exists(folder.getParent())) {
      return;
    }
    String name = report.stage() + "-" + report.task() + "-" + report.attempt();
    Path unfinished = new Path(folder, UNFINISHED + name);
    try (OutputStream out = files.create(unfinished)) {
      out.write(Payloads.encode(report));
    }
    if (!files.rename(unfinished, new Path(folder, name))) {
      throw new IOException("cannot rename " + unfinished);
    }
  }

  /** Reads one report for each task that has left any, and removes the folder. */
  public List<TaskReport> collect() throws IOException {
    Set<TaskReport> reports =
        new TreeSet<>(
            Comparator.comparingInt(TaskReport::stage).thenComparingInt(TaskReport::task));
    if (files.exists(folder)) {
      for (FileStatus file :
          files.listStatus(folder, path -> !path.getName().startsWith(UNFINISHED))) {
        try (InputStream in = files.open(file.getPath())) {
          reports.add(Payloads.decode(ByteBuffer.wrap(in.readAllBytes()), TaskReport.class));
        }
      }
      files.delete(folder, true);
    }
    return List.copyOf(reports);
  }
}
