package dev.squab.functions;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Writable;

/** One use of an app on a device. */
public class Use implements Writable {
  String device = "";
  String app = "";
  int seconds;

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeUTF(device);
    out.writeUTF(app);
    out.writeInt(seconds);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    device = in.readUTF();
    app = in.readUTF();
    seconds = in.readInt();
  }
}
