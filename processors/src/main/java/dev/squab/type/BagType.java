package dev.squab.type;

/** The type of {@link dev.squab.value.Bag} values. */
public record BagType(TupleType element) implements Type {
  public static final BagType ANY = new BagType(TupleType.ANY);

  @Override
  public String toString() {
    return "{" + element + "}";
  }
}
