package dev.squab.functions;

import java.io.IOException;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;

/** Reads every field of a bag, holding none; neither algebraic nor an accumulator. */
public class Checksum extends EvalFunc<Long> {
  @Override
  public Long exec(Tuple input) throws IOException {
    long sum = 0;
    for (Tuple row : (DataBag) input.get(0)) {
      for (Object field : row.getAll()) {
        sum += field == null ? 0 : field.hashCode();
      }
    }
    return sum;
  }
}
