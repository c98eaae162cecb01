package dev.squab.benchmark.engine;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The engines, in the order of the table's columns. */
public enum Contender {
  SQUAB(SquabScript::new),
  PIG_MR(project -> new StockPig(project, StockPig.Backend.MAPREDUCE, true)),
  PIG_TEZ(project -> new StockPig(project, StockPig.Backend.TEZ, true)),
  PIG_MR_DEFAULT(project -> new StockPig(project, StockPig.Backend.MAPREDUCE, false)),
  PIG_TEZ_DEFAULT(project -> new StockPig(project, StockPig.Backend.TEZ, false)),
  MAPREDUCE(MapReduceChain::new),
  SPARK(Spark::new),
  DUCKDB(DuckDb::new);

  @SuppressWarnings("ImmutableEnumChecker") // The factories hold no state.
  private final Function<Project, Engine> factory;

  Contender(Function<Project, Engine> factory) {
    this.factory = factory;
  }

  public Engine engine(Project project) {
    return factory.apply(project);
  }

  public boolean isPeer() {
    return this != SQUAB;
  }

  /** The engine that stands for all those which run the same code. */
  public Contender program() {
    return switch (this) {
      case PIG_TEZ, PIG_MR_DEFAULT, PIG_TEZ_DEFAULT -> PIG_MR;
      default -> this;
    };
  }

  public static String names(List<Contender> engines) {
    return engines.stream().map(Contender::toString).collect(joining(", "));
  }

  /** The name in options and tables. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
