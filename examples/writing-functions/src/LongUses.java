package dev.squab.functions;

import java.io.IOException;
import java.util.Properties;
import org.apache.pig.Accumulator;
import org.apache.pig.Algebraic;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.util.UDFContext;

/** Counts the tuples whose field {@code seconds} is at least the setting long.use.seconds. */
public class LongUses extends EvalFunc<Long> implements Algebraic, Accumulator<Long> {
  private final Counter counter = new Counter();
  private long count;

  @Override
  public void setUDFContextSignature(String signature) {
    counter.signature = signature;
  }

  /** Runs on the client. What it finds reaches the tasks' instances through the UDFContext. */
  @Override
  public Schema outputSchema(Schema input) {
    try {
      int position = input.getField(0).schema.getField(0).schema.getPosition("seconds");
      counter.properties().setProperty("position", Integer.toString(position));
    } catch (FrontendException e) {
      throw new IllegalArgumentException("LongUses takes a bag with a field called seconds", e);
    }
    return new Schema(new Schema.FieldSchema("long_uses", DataType.LONG));
  }

  @Override
  public Long exec(Tuple input) throws IOException {
    return counter.count(input);
  }

  @Override
  public void accumulate(Tuple input) throws IOException {
    count += counter.count(input);
  }

  @Override
  public Long getValue() {
    return count;
  }

  @Override
  public void cleanup() {
    count = 0;
  }

  @Override
  public String getInitial() {
    return Initial.class.getName();
  }

  @Override
  public String getIntermed() {
    return Intermediate.class.getName();
  }

  @Override
  public String getFinal() {
    return Final.class.getName();
  }

  /** Counts a bag of one use. */
  public static class Initial extends EvalFunc<Tuple> {
    private final Counter counter = new Counter();

    @Override
    public void setUDFContextSignature(String signature) {
      counter.signature = signature;
    }

    @Override
    public Tuple exec(Tuple input) throws IOException {
      return TupleFactory.getInstance().newTuple((Object) counter.count(input));
    }
  }

  /** Adds up counts, any number of times. */
  public static class Intermediate extends EvalFunc<Tuple> {
    @Override
    public Tuple exec(Tuple input) throws IOException {
      return TupleFactory.getInstance().newTuple((Object) sum(input));
    }
  }

  /** Adds up a group's counts for the last time. */
  public static class Final extends EvalFunc<Long> {
    @Override
    public Long exec(Tuple input) throws IOException {
      return sum(input);
    }
  }

  private static long sum(Tuple input) throws IOException {
    long sum = 0;
    for (Tuple partial : (DataBag) input.get(0)) {
      sum += (Long) partial.get(0);
    }
    return sum;
  }

  private static class Counter {
    String signature;
    private int position = -1;
    private int least;

    /** The signature keeps one call's properties apart from another's. */
    Properties properties() {
      return UDFContext.getUDFContext().getUDFProperties(LongUses.class, new String[] {signature});
    }

    long count(Tuple input) throws IOException {
      if (position < 0) {
        // Read once: getJobConf copies the configuration.
        least = UDFContext.getUDFContext().getJobConf().getInt("long.use.seconds", 60);
        position = Integer.parseInt(properties().getProperty("position"));
      }
      long count = 0;
      for (Tuple use : (DataBag) input.get(0)) {
        count += use.get(position) instanceof Integer seconds && seconds >= least ? 1 : 0;
      }
      return count;
    }
  }
}
