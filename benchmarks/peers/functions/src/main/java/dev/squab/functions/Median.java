package dev.squab.functions;

import java.io.IOException;
import java.util.Arrays;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;

/** The upper median of a bag of integers: a function that needs the whole bag. */
public class Median extends EvalFunc<Integer> {
  @Override
  public Integer exec(Tuple input) throws IOException {
    DataBag bag = (DataBag) input.get(0);
    int[] values = new int[Math.toIntExact(bag.size())];
    int count = 0;
    for (Tuple row : bag) {
      if (row.get(0) instanceof Integer value) {
        values[count++] = value;
      }
    }
    Arrays.sort(values, 0, count);
    return count == 0 ? null : values[count / 2];
  }
}
