package dev.squab.internal.evaluate;

import dev.squab.internal.memory.SpilledBag;
import dev.squab.value.Bag;
import dev.squab.value.ListBag;
import dev.squab.value.Tuple;
import dev.squab.vector.BagVector;
import dev.squab.vector.ObjectVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;

/** Walks the elements of a column of bags in pieces of bounded size, whatever the bags' sizes. */
public final class Elements {
  /** Receives a piece of the elements, which is never empty. */
  @FunctionalInterface
  public interface Visitor {
    /**
     * @param owners the row of each element's bag, ascending
     * @param only whether this is the one piece, which then lasts as long as the bags do
     */
    void visit(int[] owners, Vector elements, boolean only) throws IOException;
  }

  private Elements() {}

  public static void walk(Vector bags, int maxPiece, Visitor visitor) throws IOException {
    if (!holdsStreams(bags)) {
      walk(Vectors.asBags(bags), maxPiece, visitor);
      return;
    }
    for (int row = 0; row < bags.size(); row++) {
      Object bag = bags.get(row);
      if (bag instanceof SpilledBag spilled) {
        int owner = row;
        spilled.blocks().decode(1, maxPiece, piece -> visit(owner, piece.column(0), visitor));
      } else if (bag != null) {
        walkTuples(Vectors.expect(Bag.class, bag), row, maxPiece, visitor);
      }
    }
  }

  private static boolean holdsStreams(Vector bags) {
    if (bags instanceof ObjectVector) {
      for (int row = 0; row < bags.size(); row++) {
        if (bags.get(row) instanceof Bag bag && !(bag instanceof ListBag)) {
          return true;
        }
      }
    }
    return false;
  }

  private static void walk(BagVector bags, int maxPiece, Visitor visitor) throws IOException {
    int[] starts = bags.starts();
    int[] lengths = bags.lengths();
    long total = 0;
    boolean dense = true;
    for (int row = 0; row < bags.size(); row++) {
      dense &= starts[row] == total || lengths[row] == 0;
      total += lengths[row];
    }
    boolean only = total <= maxPiece;
    boolean whole = only && dense && total == bags.elements().size();
    int row = 0;
    int done = 0;
    for (long left = total; left > 0; left -= maxPiece) {
      int[] owners = new int[(int) Math.min(left, maxPiece)];
      int[] positions = new int[owners.length];
      for (int i = 0; i < owners.length; i++) {
        while (done == lengths[row]) {
          row++;
          done = 0;
        }
        owners[i] = row;
        positions[i] = starts[row] + done++;
      }
      visitor.visit(
          owners, whole ? bags.elements() : bags.elements().take(positions, owners.length), only);
    }
  }

  private static void walkTuples(Bag bag, int owner, int maxPiece, Visitor visitor)
      throws IOException {
    for (Iterator<Tuple> tuples = bag.iterator(); tuples.hasNext(); ) {
      VectorBuilder piece = new VectorBuilder((int) Math.min(bag.size(), maxPiece));
      while (piece.size() < maxPiece && tuples.hasNext()) {
        piece.append(tuples.next());
      }
      visit(owner, piece.build(), visitor);
    }
  }

  private static void visit(int owner, Vector elements, Visitor visitor) throws IOException {
    int[] owners = new int[elements.size()];
    Arrays.fill(owners, owner);
    visitor.visit(owners, elements, false);
  }
}
