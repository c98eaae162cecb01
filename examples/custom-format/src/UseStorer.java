package dev.squab.functions;

import java.io.IOException;
import java.io.InterruptedIOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.pig.StoreFunc;
import org.apache.pig.data.Tuple;

/** Writes rows of (device, app, seconds) as SequenceFiles of {@link Use}. */
public class UseStorer extends StoreFunc {
  private final Use use = new Use();
  private RecordWriter<NullWritable, Use> writer;

  @Override
  public void setStoreLocation(String location, Job job) {
    job.setOutputKeyClass(NullWritable.class);
    job.setOutputValueClass(Use.class);
    FileOutputFormat.setOutputPath(job, new Path(location));
  }

  @Override
  public OutputFormat<NullWritable, Use> getOutputFormat() {
    return new SequenceFileOutputFormat<>();
  }

  @Override
  @SuppressWarnings("unchecked") // Pig's interface is raw.
  public void prepareToWrite(RecordWriter writer) {
    this.writer = writer;
  }

  @Override
  public void putNext(Tuple row) throws IOException {
    use.device = (String) row.get(0);
    use.app = (String) row.get(1);
    use.seconds = (Integer) row.get(2);
    if (use.seconds < 0) {
      throw new IOException("a use cannot last " + use.seconds + " seconds");
    }
    try {
      writer.write(NullWritable.get(), use);
    } catch (InterruptedException e) {
      throw new InterruptedIOException();
    }
  }

  /** The place to undo whatever else the storer has done, such as an entry in a catalogue. */
  @Override
  public void cleanupOnFailure(String location, Job job) throws IOException {
    System.err.println("UseStorer: cleaning up " + location);
    super.cleanupOnFailure(location, job);
  }
}
