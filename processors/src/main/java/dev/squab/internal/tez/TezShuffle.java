package dev.squab.internal.tez;

import static java.util.Objects.requireNonNull;

import dev.squab.internal.exchange.Exchange;
import dev.squab.internal.exchange.Shuffle;
import dev.squab.internal.exchange.ShuffleFile;
import dev.squab.internal.exchange.Statistics;
import dev.squab.internal.schedule.Payloads;
import dev.squab.task.SquabException;
import java.io.IOException;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.tez.dag.api.TezConfiguration;
import org.apache.tez.runtime.api.LogicalInput;
import org.apache.tez.runtime.api.LogicalOutput;
import org.apache.tez.runtime.api.ProcessorContext;
import org.jspecify.annotations.Nullable;

/** Passes shuffle files between the tasks of a Tez DAG. */
final class TezShuffle implements Shuffle {
  /** What one task wrote to each exchange. */
  record Written(Map<Integer, Statistics> byExchange) implements Serializable {}

  private final ProcessorContext context;
  private final Configuration configuration;
  private final Wiring wiring;
  private final Map<String, LogicalInput> inputs;
  private final String service;
  private final Manifest manifest;
  private final Written written = new Written(new HashMap<>());
  private final List<FinishedTask> known = new ArrayList<>();
  private @Nullable ShuffleClient client;
  private int folders;
  private boolean inputLost;

  TezShuffle(
      ProcessorContext context,
      Configuration configuration,
      Wiring wiring,
      Map<String, LogicalInput> inputs) {
    this.context = context;
    this.configuration = configuration;
    this.wiring = wiring;
    this.inputs = inputs;
    this.service =
        configuration.get(
            TezConfiguration.TEZ_AM_SHUFFLE_AUXILIARY_SERVICE_ID,
            TezConfiguration.TEZ_AM_SHUFFLE_AUXILIARY_SERVICE_ID_DEFAULT);
    ByteBuffer port = context.getServiceProviderMetaData(service);
    if (port == null) {
      throw new SquabException(
          "this node's NodeManager does not run the auxiliary service " + service);
    }
    this.manifest =
        new Manifest(
            context.getExecutionContext().getHostName(),
            port.duplicate().getInt(),
            new HashMap<>());
  }

  /** Whether this attempt has failed only because an earlier task's files are gone. */
  boolean hasLostInput() {
    return inputLost;
  }

  /** Tells later vertices of all that was published, when the attempt ends. */
  void announce(Collection<LogicalOutput> outputs) {
    if (!outputs.isEmpty()) {
      byte[] files = Payloads.encode(manifest);
      byte[] statistics = Payloads.encode(written);
      outputs.forEach(output -> ((EdgeOutput) output).announce(files, statistics));
    }
  }

  @Override
  public Path newFolder() throws IOException {
    String[] disks = context.getWorkDirs();
    Path disk = Path.of(disks[(context.getTaskIndex() + folders) % disks.length]);
    // Tez's own shuffle service has a folder for each DAG; MapReduce's has none.
    Path root = service.contains("tez") ? disk.resolve("dag_" + context.getDagIdentifier()) : disk;
    return Files.createDirectories(
        root.resolve("output").resolve(context.getUniqueIdentifier() + "_" + folders++));
  }

  @Override
  public boolean crossesNetwork() {
    return manifest.port() != 0;
  }

  @Override
  public void publish(Exchange exchange, List<ShuffleFile> files, Statistics statistics) {
    manifest.files().put(exchange.id(), files);
    written.byExchange.put(exchange.id(), statistics);
  }

  @Override
  public List<Producer> producers(Exchange exchange) throws IOException {
    List<Producer> producers = new ArrayList<>();
    try {
      for (String vertex : wiring.producersOf(exchange)) {
        EdgeInput input = (EdgeInput) requireNonNull(inputs.get(vertex));
        for (EdgeInput.Offer offer : input.awaitOffers()) {
          FinishedTask task = new FinishedTask(input, offer, exchange);
          producers.add(task);
          known.add(task);
        }
      }
    } catch (InterruptedException e) {
      throw Stopped.by(e);
    }
    return producers;
  }

  private ShuffleClient client() throws IOException {
    if (client == null) {
      client = new ShuffleClient(context, configuration, service);
    }
    return client;
  }

  private final class FinishedTask implements Producer {
    private final EdgeInput input;
    private final EdgeInput.Offer offer;
    private final Exchange exchange;
    private final Manifest source;

    FinishedTask(EdgeInput input, EdgeInput.Offer offer, Exchange exchange) throws IOException {
      this.input = input;
      this.offer = offer;
      this.exchange = exchange;
      this.source = Payloads.decode(offer.manifest(), Manifest.class);
    }

    @Override
    public List<ShuffleFile> files() {
      return source.files().getOrDefault(exchange.id(), List.of());
    }

    @Override
    public boolean isLocal() {
      return source.port() == manifest.port() && source.host().equals(manifest.host());
    }

    @Override
    public void fetch(ShuffleFile file, int entry, FileChannel target) throws IOException {
      client().fetch(source, file, entry, target);
    }

    @Override
    public IOException reportLost(IOException cause) {
      String reason = "cannot read shuffled rows from " + source.host() + ": " + cause;
      inputLost = true;
      // Files go by the disk or the node, and finding each loss apart would cost an attempt each.
      for (FinishedTask task : known) {
        if (task == this || task.isGone()) {
          task.input.reportLost(task.offer, reason);
        }
      }
      return new IOException(reason, cause);
    }

    private boolean isGone() {
      try {
        for (ShuffleFile file : files()) {
          if (isLocal() ? !Files.exists(Path.of(file.path())) : !client().canFetch(source, file)) {
            return true;
          }
        }
      } catch (IOException e) {
        // This task cannot tell, and the next attempt will.
      }
      return false;
    }
  }
}
