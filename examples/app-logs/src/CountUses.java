package dev.squab.functions;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.BagFactory;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.util.Utils;
import org.apache.pig.parser.ParserException;

/** A bag of (app, uses) from a map of apps. Like its model in the field, it declares a tuple. */
public class CountUses extends EvalFunc<DataBag> {
  @Override
  public DataBag exec(Tuple input) throws IOException {
    DataBag uses = BagFactory.getInstance().newDefaultBag();
    if (input.get(0) instanceof Map<?, ?> apps) {
      for (Map.Entry<?, ?> app : apps.entrySet()) {
        DataBag times = (DataBag) ((Map<?, ?>) app.getValue()).get("timelist");
        uses.add(TupleFactory.getInstance().newTuple(List.of(app.getKey(), times.size())));
      }
    }
    return uses;
  }

  @Override
  public Schema outputSchema(Schema input) {
    try {
      return Utils.getSchemaFromString("use:tuple(app:chararray, uses:long)");
    } catch (ParserException e) {
      throw new IllegalStateException(e);
    }
  }
}
