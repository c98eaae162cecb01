package dev.squab.type;

/** The type of {@link java.util.Map} values, whose keys are strings. */
public record MapType(Type value) implements Type {
  public static final MapType ANY = new MapType(ScalarType.UNTYPED);

  @Override
  public String toString() {
    return "[" + value + "]";
  }
}
