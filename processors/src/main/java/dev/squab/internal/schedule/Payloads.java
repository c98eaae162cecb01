package dev.squab.internal.schedule;

import dev.squab.task.SquabException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.ByteBuffer;
import org.apache.commons.io.input.ClassLoaderObjectInputStream;

/** Serializes what the client, the master and the tasks of one job tell each other. */
public final class Payloads {
  private Payloads() {}

  public static byte[] encode(Serializable value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new PayloadStream(bytes)) {
      out.writeObject(value);
    } catch (IOException e) {
      throw new SquabException("cannot send this to the tasks: " + e, e);
    }
    return bytes.toByteArray();
  }

  /** Finds classes through the thread's context class loader, as Tez does. */
  public static <T> T decode(ByteBuffer payload, Class<T> type) throws IOException {
    byte[] bytes = new byte[payload.remaining()];
    payload.duplicate().get(bytes);
    try (ObjectInputStream in =
        new ClassLoaderObjectInputStream(
            Thread.currentThread().getContextClassLoader(), new ByteArrayInputStream(bytes))) {
      return type.cast(in.readObject());
    } catch (ClassNotFoundException e) {
      throw new SquabException("a task lacks the class " + e.getMessage(), e);
    }
  }

  private static final class PayloadStream extends ObjectOutputStream {
    PayloadStream(OutputStream out) throws IOException {
      super(out);
      enableReplaceObject(true);
    }

    @Override
    protected Object replaceObject(Object value) throws IOException {
      return RecordParts.insteadOf(value);
    }
  }
}
