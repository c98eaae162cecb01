package dev.squab.internal.kernel;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import dev.squab.internal.memory.SpilledBag;
import dev.squab.task.TaskContext;
import dev.squab.type.BagType;
import dev.squab.type.Usage;
import dev.squab.value.Bag;
import dev.squab.value.Tuple;
import dev.squab.vector.BagVector;
import dev.squab.vector.BytesVector;
import dev.squab.vector.ObjectVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import dev.squab.vector.Vectors;
import java.util.Arrays;
import java.util.Iterator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Casts vectors to a bag type. */
final class BagConverter extends NestedConverter {
  private final TupleConverter elements;

  BagConverter(BagType target, Usage usage, String subject, TaskContext context) {
    super(target, "bag", subject, context);
    this.elements = new TupleConverter(target.element(), usage, subject, context);
  }

  @Override
  Vector fromText(BytesVector texts) {
    NestedText scanner = new NestedText(texts.data());
    VectorBuilder bags = new VectorBuilder(texts.size(), texts.data());
    for (int row = 0; row < texts.size(); row++) {
      if (scan(scanner, texts, row)) {
        scanner.appendTuples(bags.beginBag());
        bags.endBag();
      } else {
        bags.appendNull();
      }
    }
    return fromValues(bags.build());
  }

  @Override
  Vector fromValues(Vector values) {
    if (values instanceof ObjectVector
        && IntStream.range(0, values.size())
            .anyMatch(row -> values.get(row) instanceof SpilledBag)) {
      return castLazily(values);
    }
    BagVector bags = Vectors.asBags(values);
    return bags.withElements(elements.castFields(bags.elements(), true));
  }

  /** Leaves bags on disk, and casts their elements as they are read. */
  private Vector castLazily(Vector values) {
    @Nullable Object[] bags = new Object[values.size()];
    Arrays.setAll(bags, row -> values.get(row) instanceof Bag bag ? new CastBag(bag) : null);
    return new ObjectVector(bags.length, bags);
  }

  private final class CastBag implements Bag {
    private final Bag source;

    CastBag(Bag source) {
      this.source = source;
    }

    @Override
    public long size() {
      return source.size();
    }

    @Override
    public Iterator<Tuple> iterator() {
      return Iterators.transform(
          source.iterator(),
          tuple -> (Tuple) requireNonNull(elements.castFields(Vectors.of(tuple), true).get(0)));
    }
  }
}
