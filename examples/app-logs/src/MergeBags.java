package dev.squab.functions;

import java.io.IOException;
import org.apache.pig.EvalFunc;
import org.apache.pig.builtin.OutputSchema;
import org.apache.pig.data.BagFactory;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;

/** The distinct tuples of a bag of bags. */
@OutputSchema("apps:bag{installed:tuple(app:chararray)}")
public class MergeBags extends EvalFunc<DataBag> {
  @Override
  public DataBag exec(Tuple input) throws IOException {
    DataBag merged = BagFactory.getInstance().newDistinctBag();
    for (Tuple row : (DataBag) input.get(0)) {
      if (row.get(0) instanceof DataBag bag) {
        merged.addAll(bag);
      }
    }
    return merged;
  }
}
