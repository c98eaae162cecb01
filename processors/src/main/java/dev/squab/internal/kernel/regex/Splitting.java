package dev.squab.internal.kernel.regex;

import dev.squab.task.TaskContext;
import dev.squab.vector.Batch;
import dev.squab.vector.BytesVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import java.util.Arrays;

/**
 * Gives what {@link String#split(String, int)} does, as a tuple or as a bag of one-field tuples.
 */
public final class Splitting extends RegexKernel {
  private final Finder finder;
  private final int limit;
  private final boolean asBag;

  /** Each piece's start and end in turn. */
  private int[] edges = new int[32];

  private int pieces;

  public Splitting(String function, String regex, int limit, boolean asBag, TaskContext context) {
    super(function, context);
    this.finder = new Finder(regex);
    this.limit = limit;
    this.asBag = asBag;
  }

  @Override
  Vector apply(BytesVector subjects, Batch arguments) {
    VectorBuilder results = new VectorBuilder(subjects.size());
    for (int row = 0; row < subjects.size(); row++) {
      if (subjects.isNull(row)) {
        results.appendNull();
        continue;
      }
      finder.moveTo(subjects, row);
      findPieces();
      if (asBag) {
        VectorBuilder elements = results.beginBag();
        for (int piece = 0; piece < pieces; piece++) {
          append(piece, elements.beginTuple(1)[0]);
          elements.endTuple();
        }
        results.endBag();
      } else {
        VectorBuilder[] fields = results.beginTuple(pieces);
        for (int piece = 0; piece < pieces; piece++) {
          append(piece, fields[piece]);
        }
        results.endTuple();
      }
    }
    return results.build();
  }

  private void findPieces() {
    pieces = 0;
    int from = 0;
    while ((limit <= 0 || pieces < limit - 1) && finder.find()) {
      // An empty match at the very start cuts nothing off.
      if (finder.end() > 0) {
        add(from, finder.start());
        from = finder.end();
      }
    }
    add(from, finder.subject.length());
    while (limit == 0 && from > 0 && pieces > 0 && edges[2 * pieces - 2] == edges[2 * pieces - 1]) {
      pieces--;
    }
  }

  private void add(int from, int to) {
    if (2 * pieces == edges.length) {
      edges = Arrays.copyOf(edges, 2 * edges.length);
    }
    edges[2 * pieces] = from;
    edges[2 * pieces++ + 1] = to;
  }

  private void append(int piece, VectorBuilder out) {
    finder.subject.append(edges[2 * piece], edges[2 * piece + 1], out);
  }
}
