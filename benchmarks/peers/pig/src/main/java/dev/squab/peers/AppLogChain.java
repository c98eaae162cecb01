package dev.squab.peers;

import java.io.IOException;
import org.apache.avro.generic.GenericData;
import org.apache.avro.mapreduce.AvroJob;
import org.apache.avro.mapreduce.AvroKeyInputFormat;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** The app-log workload as four MapReduce jobs. Arguments: the data and output folders. */
public final class AppLogChain extends Configured implements Tool {
  public static void main(String[] arguments) throws Exception {
    System.exit(ToolRunner.run(new AppLogChain(), arguments));
  }

  @Override
  public int run(String[] folders) throws Exception {
    Path logs = new Path(folders[0], "app_logs");
    Path installs = new Path(folders[1], "installs");
    Path counts = new Path(folders[1], "counts");
    Path uses = new Path(folders[1], "uses");

    Job install = job(AppLogSteps.Installs.class, AppLogSteps.MergeApps.class, installs, logs);
    install.setInputFormatClass(AvroKeyInputFormat.class);
    install.setCombinerClass(AppLogSteps.MergeApps.class);

    Job count = job(AppLogSteps.Uses.class, LongSumReducer.class, counts, logs);
    count.setInputFormatClass(AvroKeyInputFormat.class);
    count.setCombinerClass(LongSumReducer.class);
    count.setOutputValueClass(LongWritable.class);

    Job use = job(AppLogSteps.ByDevice.class, AppLogSteps.CollectUses.class, uses, counts);

    Job join = job(Mapper.class, AppLogJoin.class, new Path(folders[1], "text"), installs, uses);
    join.setOutputFormatClass(TextOutputFormat.class);
    join.getConfiguration().set(AppLogJoin.AVRO_FOLDER, new Path(folders[1], "avro").toString());

    for (Job job : new Job[] {install, count, use, join}) {
      if (!job.waitForCompletion(false)) {
        return 1;
      }
    }
    return 0;
  }

  @SuppressWarnings("rawtypes") // Class literals of generic classes are raw.
  private Job job(
      Class<? extends Mapper> mapper, Class<? extends Reducer> reducer, Path output, Path... inputs)
      throws IOException {
    Job job = Job.getInstance(getConf(), output.getName());
    job.setJarByClass(AppLogChain.class);
    AvroJob.setDataModelClass(job, GenericData.class);
    job.setMapperClass(mapper);
    job.setReducerClass(reducer);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    job.setInputFormatClass(SequenceFileInputFormat.class);
    job.setOutputFormatClass(SequenceFileOutputFormat.class);
    FileInputFormat.setInputPaths(job, inputs);
    FileOutputFormat.setOutputPath(job, output);
    return job;
  }
}
