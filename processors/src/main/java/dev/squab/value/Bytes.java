package dev.squab.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Serializable;
import java.util.Arrays;

/** Raw bytes, as a loader read them. Nobody changes the array once it is wrapped. */
public record Bytes(byte[] array) implements Serializable {
  public static Bytes of(String text) {
    return new Bytes(text.getBytes(UTF_8));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Bytes bytes && Arrays.equals(array, bytes.array);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(array);
  }

  @Override
  public String toString() {
    return new String(array, UTF_8);
  }
}
