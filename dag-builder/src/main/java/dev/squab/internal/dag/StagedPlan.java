package dev.squab.internal.dag;

import static java.util.Objects.requireNonNull;

import dev.squab.engine.Outline;
import dev.squab.internal.graph.Topological;
import dev.squab.internal.operator.Store;
import dev.squab.internal.schedule.Payloads;
import dev.squab.internal.stage.OperatorFactory;
import dev.squab.internal.stage.Stage;
import dev.squab.internal.tez.EdgeInput;
import dev.squab.internal.tez.EdgeOutput;
import dev.squab.internal.tez.JobPayload;
import dev.squab.internal.tez.StageManager;
import dev.squab.internal.tez.StageProcessor;
import dev.squab.internal.tez.Wiring;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.tez.dag.api.DAG;
import org.apache.tez.dag.api.Edge;
import org.apache.tez.dag.api.EdgeProperty;
import org.apache.tez.dag.api.InputDescriptor;
import org.apache.tez.dag.api.OutputDescriptor;
import org.apache.tez.dag.api.ProcessorDescriptor;
import org.apache.tez.dag.api.UserPayload;
import org.apache.tez.dag.api.Vertex;
import org.apache.tez.dag.api.VertexManagerPluginDescriptor;

/** A physical plan cut into stages: one for each driver, with all that its rows flow through. */
public final class StagedPlan {
  private static final int LONGEST_ALIAS_IN_NAME = 40;

  private final PhysicalPlan plan;

  /** Each stage's nodes, by its driver. Producers come before their consumers. */
  private final Map<PhysicalNode, List<PhysicalNode>> stages = new LinkedHashMap<>();

  private final Map<PhysicalNode, Integer> indexes = new HashMap<>();

  StagedPlan(PhysicalPlan plan) {
    this.plan = plan;
    List<PhysicalNode> drivers =
        plan.nodes().stream().filter(node -> node.action instanceof PhysicalNode.Drive).toList();
    for (PhysicalNode driver : Topological.order(drivers, plan::waitsFor)) {
      indexes.put(driver, stages.size());
      stages.put(driver, new ArrayList<>());
    }
    for (PhysicalNode node : plan.nodes()) {
      node.drivers.forEach(driver -> requireNonNull(stages.get(driver)).add(node));
    }
  }

  public Outline outline() {
    List<Outline.Stage> outlined = new ArrayList<>();
    List<Outline.Edge> edges = new ArrayList<>();
    stages.forEach(
        (driver, nodes) -> {
          List<Outline.Step> steps = new ArrayList<>();
          for (PhysicalNode node : nodes) {
            PhysicalNode.Label label = node.label;
            steps.add(
                new Outline.Step(
                    node.id,
                    label.role(),
                    label.operator(),
                    label.detail(),
                    label.origin(),
                    inputIds(node, driver)));
            for (PhysicalNode.Link link : node.reads) {
              for (PhysicalNode producer : link.writer().drivers) {
                edges.add(
                    new Outline.Edge(
                        index(producer), link.writer().id, index(driver), node.id, link.kind()));
              }
            }
          }
          outlined.add(new Outline.Stage(index(driver), name(driver), steps));
        });
    return new Outline(outlined, edges);
  }

  /**
   * Every Tez edge is a broadcast of small manifests, and two vertices need only one however many
   * exchanges run between them.
   */
  public DAG toDag(String name, JobPayload job) {
    DAG dag = DAG.create(name);
    EdgeProperty manifests =
        EdgeProperty.create(
            EdgeProperty.DataMovementType.BROADCAST,
            EdgeProperty.DataSourceType.PERSISTED,
            EdgeProperty.SchedulingType.SEQUENTIAL,
            OutputDescriptor.create(EdgeOutput.class.getName()),
            InputDescriptor.create(EdgeInput.class.getName()));
    stages.forEach(
        (driver, nodes) -> {
          Vertex vertex = vertex(driver, nodes, job);
          dag.addVertex(vertex);
          plan.waitsFor(driver)
              .forEach(
                  producer ->
                      dag.addEdge(Edge.create(dag.getVertex(name(producer)), vertex, manifests)));
        });
    return dag;
  }

  private Vertex vertex(PhysicalNode driver, List<PhysicalNode> nodes, JobPayload job) {
    PhysicalNode.Drive drive = (PhysicalNode.Drive) driver.action;
    List<Stage.Step<OperatorFactory>> operators = new ArrayList<>();
    Map<Integer, List<String>> producers = new HashMap<>();
    for (PhysicalNode node : nodes) {
      if (node != driver) {
        operators.add(
            new Stage.Step<>(
                node.id, node.label.origin(), operator(node, driver), inputIds(node, driver)));
      }
      node.reads.forEach(
          link ->
              producers.put(
                  link.exchange().id(), link.writer().drivers.stream().map(this::name).toList()));
    }
    Stage stage =
        new Stage(
            index(driver),
            new Stage.Step<>(driver.id, driver.label.origin(), drive.driver(), List.of()),
            operators);
    Wiring wiring = new Wiring(producers);
    ProcessorDescriptor processor =
        ProcessorDescriptor.create(StageProcessor.class.getName())
            .setUserPayload(payload(new StageProcessor.Orders(job, stage, wiring)));
    VertexManagerPluginDescriptor manager =
        VertexManagerPluginDescriptor.create(StageManager.class.getName())
            .setUserPayload(payload(new StageManager.Orders(drive.schedule().get(), wiring)));
    // The manager sets the real number of tasks.
    return Vertex.create(name(driver), processor, 1).setVertexManagerPlugin(manager);
  }

  private static OperatorFactory operator(PhysicalNode node, PhysicalNode driver) {
    return node.action instanceof PhysicalNode.Write write
        ? new Store(
            write.sink(), List.copyOf(node.drivers).indexOf(driver), !driver.reads.isEmpty())
        : ((PhysicalNode.Operate) node.action).factory();
  }

  private static List<Integer> inputIds(PhysicalNode node, PhysicalNode driver) {
    return node.inputs.stream()
        .filter(input -> input.drivers.contains(driver))
        .map(input -> input.id)
        .toList();
  }

  private static UserPayload payload(Serializable value) {
    return UserPayload.create(ByteBuffer.wrap(Payloads.encode(value)));
  }

  private int index(PhysicalNode driver) {
    return requireNonNull(indexes.get(driver));
  }

  /** Tez puts a vertex's name into the names of threads, counters and files. */
  private String name(PhysicalNode driver) {
    String alias = driver.label.origin().alias().replaceAll("\\W", "_");
    return "stage"
        + (index(driver) + 1)
        + (alias.isEmpty()
            ? ""
            : "_" + alias.substring(0, Math.min(alias.length(), LONGEST_ALIAS_IN_NAME)));
  }
}
