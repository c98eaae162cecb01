package dev.squab.internal.join;

import dev.squab.vector.Batch;
import java.io.Serializable;
import java.util.List;

/** A join's two inputs: the one that is held in a table, and the one that streams past it. */
public record JoinSides(Side build, Side probe, boolean buildIsLeft) implements Serializable {
  /** {@code kept} tells whether this side's unmatched rows are in the output. */
  public record Side(int width, List<Integer> keys, boolean kept) implements Serializable {}

  public JoinSides swap() {
    return new JoinSides(probe, build, !buildIsLeft);
  }

  /** The output for probe rows that match nothing. */
  Batch padded(Batch probeRows) {
    return combine(Batch.ofNulls(probeRows.size(), build.width), probeRows);
  }

  Batch combine(Batch buildRows, Batch probeRows) {
    return buildIsLeft ? buildRows.beside(probeRows) : probeRows.beside(buildRows);
  }
}
