package dev.squab.peers;

import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.util.Utf8;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** The steps before the join. Lists are comma-separated; a use is written app=count. */
final class AppLogSteps {
  private static final Utf8 INSTALLS = new Utf8("appInstall");
  private static final Utf8 USES = new Utf8("appUse");
  private static final Utf8 TIMES = new Utf8("timelist");

  private AppLogSteps() {}

  private static GenericRecord fields(AvroKey<GenericRecord> log) {
    return (GenericRecord) ((GenericRecord) log.datum().get("value")).get("fields");
  }

  private static Map<?, ?> apps(GenericRecord fields, Utf8 kind) {
    return (Map<?, ?>) ((Map<?, ?>) fields.get("data")).get(kind);
  }

  static class Installs extends Mapper<AvroKey<GenericRecord>, NullWritable, Text, Text> {
    private final Text device = new Text();
    private final Text list = new Text();

    @Override
    protected void map(AvroKey<GenericRecord> log, NullWritable none, Context context)
        throws IOException, InterruptedException {
      GenericRecord fields = fields(log);
      StringJoiner names = new StringJoiner(",");
      for (Object app : apps(fields, INSTALLS).keySet()) {
        names.add(app.toString());
      }
      device.set(fields.get("dvc").toString());
      list.set(names.toString());
      context.write(device, list);
    }
  }

  static class MergeApps extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text device, Iterable<Text> lists, Context context)
        throws IOException, InterruptedException {
      Set<String> apps = new HashSet<>();
      for (Text list : lists) {
        Collections.addAll(apps, list.toString().split(","));
      }
      context.write(device, new Text(String.join(",", apps)));
    }
  }

  static class Uses extends Mapper<AvroKey<GenericRecord>, NullWritable, Text, LongWritable> {
    private final Text key = new Text();
    private final LongWritable count = new LongWritable();

    @Override
    protected void map(AvroKey<GenericRecord> log, NullWritable none, Context context)
        throws IOException, InterruptedException {
      GenericRecord fields = fields(log);
      String device = fields.get("dvc").toString();
      for (Map.Entry<?, ?> app : apps(fields, USES).entrySet()) {
        key.set(device + "\t" + app.getKey());
        count.set(((List<?>) ((Map<?, ?>) app.getValue()).get(TIMES)).size());
        context.write(key, count);
      }
    }
  }

  static class ByDevice extends Mapper<Text, LongWritable, Text, Text> {
    private final Text device = new Text();
    private final Text use = new Text();

    @Override
    protected void map(Text key, LongWritable count, Context context)
        throws IOException, InterruptedException {
      String[] deviceAndApp = key.toString().split("\t");
      device.set(deviceAndApp[0]);
      use.set(deviceAndApp[1] + "=" + count.get());
      context.write(device, use);
    }
  }

  static class CollectUses extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text device, Iterable<Text> uses, Context context)
        throws IOException, InterruptedException {
      StringJoiner list = new StringJoiner(",");
      for (Text use : uses) {
        list.add(use.toString());
      }
      context.write(device, new Text(list.toString()));
    }
  }
}
