package dev.squab.pig.storage;

import dev.squab.format.FileOutput;
import dev.squab.format.FileSink;
import dev.squab.io.BatchWriter;
import dev.squab.io.Commit;
import dev.squab.task.JobContext;
import dev.squab.task.TaskContext;
import java.io.IOException;
import org.apache.hadoop.mapreduce.Job;
import org.apache.pig.ResourceSchema;
import org.apache.pig.builtin.JsonMetadata;

/** A sink that adds Pig's {@code .pig_schema} and {@code .pig_header} to its output. */
record DescribedSink(FileSink sink, ResourceSchema schema, byte separator) implements FileSink {
  @Override
  public FileOutput output() {
    return sink.output();
  }

  @Override
  public void check(JobContext context) throws IOException {
    sink.check(context);
  }

  @Override
  public Commit begin(JobContext context) throws IOException {
    JsonMetadata metadata = new JsonMetadata();
    metadata.setFieldDel(separator);
    metadata.setRecordDel((byte) '\n');
    Job job = Job.getInstance(context.configuration());
    return output().begin(context, folder -> metadata.storeSchema(schema, folder.toString(), job));
  }

  @Override
  public BatchWriter open(Part part, TaskContext context) throws IOException {
    return sink.open(part, context);
  }
}
