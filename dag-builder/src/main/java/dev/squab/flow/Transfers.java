package dev.squab.flow;

import dev.squab.cluster.Cluster;
import dev.squab.cluster.ClusterException;
import dev.squab.format.FileOutput;
import dev.squab.io.BatchReader;
import dev.squab.io.Sink;
import dev.squab.io.Source;
import dev.squab.vector.Batch;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.output.CountingOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes one run's in-memory rows to its tasks and back, through a folder that both reach. The
 * folder exists only from {@link #send} until {@link #close}.
 */
final class Transfers implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Transfers.class);

  private record Awaited(Path folder, Fields fields) {}

  private final Cluster cluster;
  private final Configuration configuration;
  private final String folderName = "flow-" + UUID.randomUUID();
  private final Map<Path, LateSource.Memory> inputs = new LinkedHashMap<>();
  private final Map<Output.Memory, Awaited> outputs = new LinkedHashMap<>();

  Transfers(Cluster cluster, Configuration configuration) {
    this.cluster = cluster;
    this.configuration = configuration;
  }

  Source source(LateSource.Memory input) {
    Path file = new Path(folder(), "input-" + inputs.size());
    inputs.put(file, input);
    CountingOutputStream size = new CountingOutputStream(OutputStream.nullOutputStream());
    try {
      RowFiles.write(input.rows(), input.schema().size(), size);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new RowFiles.Reading(file.toString(), input.schema(), size.getByteCount());
  }

  Sink sink(Output.Memory output, Fields fields) {
    Path parts = new Path(folder(), "output-" + outputs.size());
    outputs.put(output, new Awaited(parts, fields));
    return new RowFiles.Writing(new FileOutput(parts.toString(), false));
  }

  void send() throws IOException {
    for (Map.Entry<Path, LateSource.Memory> input : inputs.entrySet()) {
      LateSource.Memory memory = input.getValue();
      RowFiles.write(memory.rows(), memory.schema().size(), fileSystem().create(input.getKey()));
    }
  }

  Map<Output.Memory, List<Row>> receive() throws IOException {
    Map<Output.Memory, List<Row>> received = new HashMap<>();
    for (Map.Entry<Output.Memory, Awaited> output : outputs.entrySet()) {
      Fields fields = output.getValue().fields;
      List<Row> rows = new ArrayList<>();
      for (Path part : parts(output.getValue().folder)) {
        try (BatchReader reader = RowFiles.read(part, fields.size(), configuration)) {
          for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
            for (int row = 0; row < batch.size(); row++) {
              rows.add(Row.read(fields, batch, row));
            }
          }
        }
      }
      received.put(output.getKey(), Collections.unmodifiableList(rows));
    }
    return received;
  }

  @Override
  public void close() {
    try {
      if (!inputs.isEmpty() || !outputs.isEmpty()) {
        fileSystem().delete(folder(), true);
      }
    } catch (IOException | ClusterException e) {
      LOG.debug("{} stays until the cluster closes", folderName, e);
    }
  }

  /** In the order of their numbers, which is that of the rows. */
  private List<Path> parts(Path parent) throws IOException {
    return Stream.of(fileSystem().listStatus(parent, path -> path.getName().startsWith("part-")))
        .map(FileStatus::getPath)
        .sorted(Comparator.comparing(part -> Long.valueOf(part.getName().replaceAll("\\D", ""))))
        .toList();
  }

  private Path folder() {
    return new Path(cluster.sharedFolder(), folderName);
  }

  private FileSystem fileSystem() throws IOException {
    return folder().getFileSystem(configuration);
  }
}
