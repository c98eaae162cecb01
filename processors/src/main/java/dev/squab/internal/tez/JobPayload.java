package dev.squab.internal.tez;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Text;

/**
 * What every task of a job is told.
 *
 * @param settings the configuration's keys and values in turn, written once for all vertices
 * @param reportFolder where tasks leave their reports
 */
public record JobPayload(String runId, byte[] settings, String reportFolder)
    implements Serializable {
  public static JobPayload of(String runId, Configuration configuration, String reportFolder)
      throws IOException {
    DataOutputBuffer out = new DataOutputBuffer();
    for (Map.Entry<String, String> setting : configuration) {
      Text.writeString(out, setting.getKey());
      Text.writeString(out, setting.getValue());
    }
    return new JobPayload(runId, Arrays.copyOf(out.getData(), out.getLength()), reportFolder);
  }

  Configuration configuration() throws IOException {
    Configuration configuration = new Configuration(false);
    for (DataInputStream in = new DataInputStream(new ByteArrayInputStream(settings));
        in.available() > 0; ) {
      configuration.set(Text.readString(in), Text.readString(in));
    }
    return configuration;
  }
}
