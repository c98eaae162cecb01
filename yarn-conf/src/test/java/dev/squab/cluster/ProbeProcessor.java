package dev.squab.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.tez.dag.api.DAG;
import org.apache.tez.dag.api.ProcessorDescriptor;
import org.apache.tez.dag.api.UserPayload;
import org.apache.tez.dag.api.Vertex;
import org.apache.tez.dag.api.client.DAGStatus;
import org.apache.tez.runtime.api.AbstractLogicalIOProcessor;
import org.apache.tez.runtime.api.Event;
import org.apache.tez.runtime.api.LogicalInput;
import org.apache.tez.runtime.api.LogicalOutput;
import org.apache.tez.runtime.api.ProcessorContext;

/** A task that does one thing for a test, and counts that it ran. */
public final class ProbeProcessor extends AbstractLogicalIOProcessor {
  enum Action {
    SUCCEED,
    FAIL_FIRST_ATTEMPT,
    OVERFLOW_STACK,
    WRITE_AND_SLEEP,
    FIND_RESOURCE
  }

  static final String RESOURCE = "probe-resource.txt";

  public ProbeProcessor(ProcessorContext context) {
    super(context);
  }

  static DAG dag(Action action, int tasks) {
    ProcessorDescriptor processor =
        ProcessorDescriptor.create(ProbeProcessor.class.getName())
            .setUserPayload(UserPayload.create(ByteBuffer.wrap(action.name().getBytes(UTF_8))));
    return DAG.create("probe").addVertex(Vertex.create("probe", processor, tasks));
  }

  static DAGStatus run(Cluster cluster, Action action, int tasks) throws InterruptedException {
    return cluster.submit(dag(action, tasks), Attachments.NONE).await(Duration.ofMinutes(2));
  }

  static long completed(DAGStatus status) {
    return status.getDAGCounters().findCounter("probe", "completed").getValue();
  }

  @Override
  public void run(Map<String, LogicalInput> inputs, Map<String, LogicalOutput> outputs)
      throws IOException, InterruptedException {
    switch (Action.valueOf(UTF_8.decode(getContext().getUserPayload().getPayload()).toString())) {
      case SUCCEED -> {}
      case FAIL_FIRST_ATTEMPT -> {
        if (getContext().getTaskAttemptNumber() == 0) {
          throw new IOException("first attempt");
        }
      }
      case OVERFLOW_STACK -> throw new StackOverflowError("too deep");
      case WRITE_AND_SLEEP -> {
        Files.createTempFile(Path.of(getContext().getWorkDirs()[0]), "probe", "");
        Thread.sleep(Long.MAX_VALUE);
      }
      case FIND_RESOURCE -> {
        if (Thread.currentThread().getContextClassLoader().getResource(RESOURCE) == null) {
          throw new IOException("no " + RESOURCE);
        }
      }
    }
    getContext().getCounters().findCounter("probe", "completed").increment(1);
  }

  @Override
  public void initialize() {}

  @Override
  public void handleEvents(List<Event> events) {}

  @Override
  public void close() {}
}
