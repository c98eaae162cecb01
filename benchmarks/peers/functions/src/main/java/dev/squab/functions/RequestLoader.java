package dev.squab.functions;

import java.io.IOException;
import java.io.InterruptedIOException;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.pig.LoadFunc;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigSplit;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;

/** Loads (address, url, status, bytes) from a request log. */
public class RequestLoader extends LoadFunc {
  private RecordReader<?, ?> reader;

  @Override
  public void setLocation(String location, Job job) throws IOException {
    FileInputFormat.setInputPaths(job, location);
  }

  @Override
  public InputFormat<?, ?> getInputFormat() {
    return new TextInputFormat();
  }

  @Override
  @SuppressWarnings("rawtypes") // Pig declares it so.
  public void prepareToRead(RecordReader reader, PigSplit split) {
    this.reader = reader;
  }

  @Override
  public Tuple getNext() throws IOException {
    try {
      if (!reader.nextKeyValue()) {
        return null;
      }
      String[] fields = reader.getCurrentValue().toString().split("\t");
      Tuple row = TupleFactory.getInstance().newTuple(4);
      row.set(0, fields[0]);
      row.set(1, fields[2]);
      row.set(2, Integer.valueOf(fields[3]));
      row.set(3, Long.valueOf(fields[4]));
      return row;
    } catch (InterruptedException e) {
      throw new InterruptedIOException();
    }
  }
}
