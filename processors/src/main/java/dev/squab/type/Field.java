package dev.squab.type;

import java.io.Serializable;

/** A named column, or part of a tuple. The name is for people: plans go by position. */
public record Field(String name, Type type) implements Serializable {
  @Override
  public String toString() {
    return name + ": " + type;
  }
}
