package dev.squab.builtin;

import dev.squab.function.Kernel;
import dev.squab.function.ScalarFunction;
import dev.squab.internal.kernel.string.Edits;
import dev.squab.internal.kernel.string.Searches;
import dev.squab.internal.kernel.string.StringArguments;
import dev.squab.internal.kernel.string.Tokenizer;
import dev.squab.task.Tally;
import dev.squab.task.TaskContext;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import dev.squab.vector.Vectors;

/**
 * Functions of strings, named after the methods of {@link String} that they follow. A null argument
 * gives null; so does one that is not a string, which is counted.
 */
public enum StringFunction implements TotalFunction {
  LOWER(ScalarType.STRING),
  UPPER(ScalarType.STRING),
  TRIM(ScalarType.STRING),
  /** Of a string, a start and an end, which may be past the string's. A bad range is counted. */
  SUBSTRING(ScalarType.STRING),
  /** Joins any number of values, as {@link Texts} writes them. */
  CONCAT(ScalarType.STRING),
  /** The same, for raw bytes. */
  CONCAT_BYTES(ScalarType.UNTYPED),
  LENGTH(ScalarType.LONG),
  /** Of a string, the text to look for, and the position to start at. */
  INDEX_OF(ScalarType.INT),
  STARTS_WITH(ScalarType.BOOLEAN),
  ENDS_WITH(ScalarType.BOOLEAN);

  private final ScalarType type;

  StringFunction(ScalarType type) {
    this.type = type;
  }

  /** The bag of the runs between delimiters, which must be ASCII characters. */
  public static ScalarFunction tokenize(String delimiters) {
    if (delimiters.chars().anyMatch(delimiter -> delimiter > Byte.MAX_VALUE)) {
      throw new IllegalArgumentException("delimiters must be ASCII: " + delimiters);
    }
    return new Tokenize(delimiters);
  }

  @Override
  public Type type() {
    return type;
  }

  @Override
  public Kernel open(TaskContext context) {
    StringArguments strings = new StringArguments(name(), context);
    Edits edits = new Edits();
    Tally badRanges = context.tally(name(), "shorter than the start, or the range is backwards");
    return arguments ->
        switch (this) {
          case LOWER, UPPER -> edits.changeCase(strings.read(arguments, 0), this == UPPER);
          case TRIM -> Edits.trim(strings.read(arguments, 0));
          case SUBSTRING ->
              edits.substring(
                  strings.read(arguments, 0),
                  Vectors.asLongs(arguments.column(1)),
                  Vectors.asLongs(arguments.column(2)),
                  badRanges);
          case CONCAT, CONCAT_BYTES -> edits.concat(arguments, type);
          case LENGTH -> Searches.length(strings.read(arguments, 0));
          case INDEX_OF ->
              Searches.indexOf(
                  strings.read(arguments, 0),
                  strings.read(arguments, 1),
                  Vectors.asLongs(arguments.column(2)));
          case STARTS_WITH, ENDS_WITH ->
              Searches.hasAffix(
                  strings.read(arguments, 0), strings.read(arguments, 1), this == STARTS_WITH);
        };
  }

  private record Tokenize(String delimiters) implements TotalFunction {
    @Override
    public String name() {
      return "TOKENIZE";
    }

    @Override
    public Type type() {
      return Bags.of("token", ScalarType.STRING);
    }

    @Override
    public Kernel open(TaskContext context) {
      StringArguments strings = new StringArguments(name(), context);
      Tokenizer tokenizer = new Tokenizer(delimiters);
      return arguments -> tokenizer.tokenize(strings.read(arguments, 0));
    }
  }
}
