package dev.squab.pig.bridge;

import dev.squab.io.Split;
import dev.squab.value.Bytes;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigSplit;
import org.jspecify.annotations.Nullable;

/**
 * One of an InputFormat's splits.
 *
 * @param encoded Pig's wrapper around the split, as Hadoop writes it
 */
record LoaderSplit(
    String name, long bytes, List<String> hosts, Bytes encoded, @Nullable Projection projection)
    implements Split {
  static LoaderSplit of(
      InputSplit split,
      int index,
      String location,
      @Nullable Projection projection,
      Configuration configuration)
      throws IOException, InterruptedException {
    PigSplit wrapper = new PigSplit(new InputSplit[] {split}, 0, List.of(), index);
    wrapper.setConf(configuration);
    DataOutputBuffer buffer = new DataOutputBuffer();
    wrapper.write(buffer);
    String[] hosts = split.getLocations();
    return new LoaderSplit(
        split instanceof FileSplit file ? file.getPath().toString() : location,
        split.getLength(),
        hosts == null ? List.of() : Arrays.asList(hosts),
        new Bytes(Arrays.copyOf(buffer.getData(), buffer.getLength())),
        projection);
  }

  PigSplit decode(Configuration configuration) throws IOException {
    PigSplit wrapper = new PigSplit();
    wrapper.setConf(configuration);
    wrapper.readFields(new DataInputStream(new ByteArrayInputStream(encoded.array())));
    return wrapper;
  }
}
