package dev.squab.internal.tez;

import com.google.common.base.Throwables;
import dev.squab.internal.exchange.ShuffleFile;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.URL;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.HashSet;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IOUtils;
import org.apache.tez.common.security.JobTokenSecretManager;
import org.apache.tez.http.HttpConnection;
import org.apache.tez.http.HttpConnectionParams;
import org.apache.tez.runtime.api.ProcessorContext;
import org.apache.tez.runtime.library.api.TezRuntimeConfiguration;
import org.apache.tez.runtime.library.common.shuffle.ShuffleUtils;
import org.apache.tez.runtime.library.common.shuffle.orderedgrouped.ShuffleHeader;

/** Fetches parts of shuffle files from other nodes' shuffle services. */
final class ShuffleClient {
  private static final int TRIES = 3;
  private static final int PAUSE_MILLIS = 1000;

  /** Tez waits out the whole of this after a refused connection, so its minutes will not do. */
  private static final int CONNECT_MILLIS = 3000;

  private final ProcessorContext context;
  private final HttpConnectionParams parameters;
  private final JobTokenSecretManager secrets;
  private final Set<String> unreachable = new HashSet<>();

  ShuffleClient(ProcessorContext context, Configuration configuration, String service)
      throws IOException {
    Configuration settings = new Configuration(configuration);
    settings.setIfUnset(
        TezRuntimeConfiguration.TEZ_RUNTIME_SHUFFLE_CONNECT_TIMEOUT,
        String.valueOf(CONNECT_MILLIS));
    settings.setIfUnset(TezRuntimeConfiguration.TEZ_RUNTIME_SHUFFLE_KEEP_ALIVE_ENABLED, "true");
    this.context = context;
    this.parameters = ShuffleUtils.getHttpConnectionParams(settings);
    this.secrets =
        new JobTokenSecretManager(
            ShuffleUtils.getJobTokenSecretFromTokenBytes(
                context.getServiceConsumerMetaData(service)),
            settings);
  }

  /** Tries once, and not at all on a node that has already failed to connect. */
  boolean canFetch(Manifest from, ShuffleFile file) throws IOException {
    String node = from.host() + ":" + from.port();
    if (unreachable.contains(node)) {
      return false;
    }
    URL directory = address(from, file, 0);
    try {
      download(directory, OutputStream.nullOutputStream());
      return true;
    } catch (IOException e) {
      Throwable root = Throwables.getRootCause(e);
      if (root instanceof SocketException || root instanceof SocketTimeoutException) {
        unreachable.add(node);
      }
      return false;
    }
  }

  private URL address(Manifest from, ShuffleFile file, int entry) throws IOException {
    StringBuilder address =
        ShuffleUtils.constructBaseURIForShuffleHandler(
            from.host(),
            from.port(),
            entry,
            1,
            context.getApplicationId().toString(),
            context.getDagIdentifier(),
            parameters.isSslShuffle());
    return URI.create(address + file.name() + (parameters.isKeepAlive() ? "&keepAlive=true" : ""))
        .toURL();
  }

  void fetch(Manifest from, ShuffleFile file, int entry, FileChannel target) throws IOException {
    URL url = address(from, file, entry);
    long start = target.size();
    for (int tries = 1; ; tries++) {
      try {
        download(url, Channels.newOutputStream(target.position(start)));
        return;
      } catch (IOException e) {
        if (tries == TRIES) {
          throw e;
        }
        pause();
      }
    }
  }

  private void download(URL url, OutputStream target) throws IOException {
    HttpConnection connection =
        new HttpConnection(url, parameters, context.getUniqueIdentifier(), secrets);
    boolean complete = false;
    try {
      connection.connect();
      DataInputStream in = connection.getInputStream();
      connection.validate();
      ShuffleHeader header = new ShuffleHeader();
      header.readFields(in);
      IOUtils.copyBytes(in, target, header.getCompressedLength(), false);
      complete = true;
    } finally {
      connection.cleanup(!complete);
    }
  }

  private static void pause() throws InterruptedIOException {
    try {
      Thread.sleep(PAUSE_MILLIS);
    } catch (InterruptedException e) {
      throw Stopped.by(e);
    }
  }
}
