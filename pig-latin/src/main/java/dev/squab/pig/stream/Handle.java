package dev.squab.pig.stream;

import java.io.IOException;
import java.io.Serializable;
import org.apache.pig.FuncSpec;
import org.apache.pig.builtin.PigStreaming;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.streaming.StreamingCommand;
import org.apache.pig.impl.util.StorageUtil;
import org.jspecify.annotations.Nullable;

/**
 * One end of a command: where its rows go or come from, and how they are written.
 *
 * @param name a file in the working folder, or {@code stdin} or {@code stdout}
 * @param serializer the function and its arguments, as Pig spells them
 * @param separator the byte between fields if that function is Pig's default, and else null
 */
record Handle(String name, String serializer, @Nullable Byte separator) implements Serializable {
  static Handle of(StreamingCommand.HandleSpec handle) throws IOException {
    FuncSpec function = new FuncSpec(handle.getSpec());
    Byte separator = null;
    if (PigContext.resolveClassName(function.getClassName()) == PigStreaming.class) {
      String[] arguments = function.getCtorArgs();
      separator =
          arguments == null || arguments.length == 0
              ? (byte) '\t'
              : StorageUtil.parseFieldDel(arguments[0]);
    }
    return new Handle(handle.getName(), handle.getSpec(), separator);
  }

  boolean isFile() {
    return !name.equals("stdin") && !name.equals("stdout");
  }
}
