package dev.squab.engine;

import dev.squab.function.Accumulator;
import dev.squab.function.AggregateFunction;
import dev.squab.function.Kernel;
import dev.squab.function.Purity;
import dev.squab.function.ScalarFunction;
import dev.squab.io.BatchReader;
import dev.squab.io.BatchWriter;
import dev.squab.io.Commit;
import dev.squab.io.Sink;
import dev.squab.io.Source;
import dev.squab.io.Split;
import dev.squab.task.JobContext;
import dev.squab.task.TaskContext;
import dev.squab.type.ScalarType;
import dev.squab.type.Schema;
import dev.squab.type.Type;
import dev.squab.value.Bag;
import dev.squab.value.ListBag;
import dev.squab.value.Tuple;
import dev.squab.vector.Batch;
import dev.squab.vector.LongVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import dev.squab.vector.Vectors;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Sources, sinks and functions that let a test's rows pass through an in-process job. */
final class TestRows {
  /** By run, sink and part. */
  private static final Map<String, Map<Integer, List<Tuple>>> PARTS = new ConcurrentHashMap<>();

  private TestRows() {}

  /** Gives each list of rows as a split, which claims to be {@code bytesPerRow} large. */
  record ListSource(@Override Schema schema, List<List<Tuple>> splits, long bytesPerRow)
      implements Source {
    record Piece(int index, @Override long bytes) implements Split {
      @Override
      public String name() {
        return "piece-" + index;
      }
    }

    @Override
    public String location() {
      return "list";
    }

    @Override
    public List<Split> list(JobContext context) {
      return IntStream.range(0, splits.size())
          .<Split>mapToObj(i -> new Piece(i, bytesPerRow * splits.get(i).size()))
          .toList();
    }

    @Override
    public BatchReader open(Split split, TaskContext context) {
      Iterator<Tuple> rows = splits.get(((Piece) split).index).iterator();
      return new BatchReader() {
        @Override
        public @Nullable Batch next() {
          VectorBuilder builder = new VectorBuilder(1);
          while (rows.hasNext() && builder.size() < context.batchRows()) {
            builder.append(rows.next());
          }
          TupleVector tuples = Vectors.asTuples(builder.build());
          Vector[] columns =
              IntStream.range(0, schema.size()).mapToObj(tuples::field).toArray(Vector[]::new);
          return tuples.size() == 0 ? null : new Batch(tuples.size(), columns);
        }

        @Override
        public void close() {}
      };
    }
  }

  /** Keeps its rows in this process. */
  static final class ListSink implements Sink {
    private static final long serialVersionUID = 1L;

    private final String id = UUID.randomUUID().toString();
    private final transient List<String> calls = new ArrayList<>();
    private transient List<List<Tuple>> published = List.of();

    List<List<Tuple>> parts() {
      return published;
    }

    List<Tuple> rows() {
      return published.stream().flatMap(List::stream).toList();
    }

    List<String> calls() {
      return calls;
    }

    @Override
    public String location() {
      return "list";
    }

    @Override
    public void check(JobContext context) {}

    @Override
    public Commit begin(JobContext context) {
      Map<Integer, List<Tuple>> parts = Collections.synchronizedMap(new TreeMap<>());
      PARTS.put(id, parts);
      return new Commit() {
        @Override
        public void seal() {
          calls.add("seal");
        }

        @Override
        public void publish() {
          calls.add("publish");
          published = List.copyOf(parts.values());
        }

        @Override
        public void complete() {
          PARTS.remove(id);
        }

        @Override
        public void abort() {
          calls.add("abort");
          PARTS.remove(id);
        }
      };
    }

    @Override
    public BatchWriter open(Part part, TaskContext context) {
      List<Tuple> rows = new ArrayList<>();
      return new BatchWriter() {
        @Override
        public void accept(Batch batch) {
          for (int row = 0; row < batch.size(); row++) {
            rows.add((Tuple) inMemory(batch.asTuples().get(row)));
          }
        }

        @Override
        public void finish() {}

        @Override
        public void commit() {
          PARTS.get(id).put(part.number(), rows);
        }

        @Override
        public long bytes() {
          return 0;
        }

        @Override
        public void close() {}
      };
    }
  }

  /** A function of one row's arguments. */
  interface RowFunction extends Serializable {
    @Nullable Object apply(Tuple arguments, TaskContext context) throws IOException;
  }

  record Lambda(
      @Override String name, @Override Type type, @Override Purity purity, RowFunction body)
      implements ScalarFunction {
    @Override
    public Kernel open(TaskContext context) {
      return arguments -> {
        VectorBuilder results = new VectorBuilder(arguments.size());
        for (int row = 0; row < arguments.size(); row++) {
          results.append(body.apply((Tuple) arguments.asTuples().get(row), context));
        }
        return results.build();
      };
    }
  }

  /** Sums its arguments' hash codes, so that it tells which rows a group got, in any order. */
  record Checksum() implements AggregateFunction {
    static long of(Tuple arguments) {
      return 1L + arguments.toString().hashCode();
    }

    @Override
    public String name() {
      return "checksum";
    }

    @Override
    public Type type() {
      return ScalarType.LONG;
    }

    @Override
    public Accumulator open(TaskContext context) {
      return new Accumulator() {
        private long[] sums = new long[0];

        @Override
        public void reserve(int groupCount) {
          sums = Arrays.copyOf(sums, Math.max(sums.length, groupCount));
        }

        @Override
        public void add(int[] groups, Batch arguments) {
          for (int row = 0; row < arguments.size(); row++) {
            sums[groups[row]] += of((Tuple) arguments.asTuples().get(row));
          }
        }

        @Override
        public void merge(int[] groups, Vector states) {
          for (int row = 0; row < states.size(); row++) {
            sums[groups[row]] += (Long) states.get(row);
          }
        }

        @Override
        public Vector states(int from, int to) {
          return new LongVector(
              ScalarType.LONG, to - from, Arrays.copyOfRange(sums, from, to), null);
        }

        @Override
        public Vector results(int from, int to) {
          return states(from, to);
        }

        @Override
        public long retainedBytes() {
          return 8L * sums.length;
        }

        @Override
        public void clear() {
          sums = new long[0];
        }
      };
    }
  }

  static List<Tuple> elements(Object bag) {
    List<Tuple> tuples = new ArrayList<>();
    ((Bag) bag).forEach(tuples::add);
    return tuples;
  }

  private static @Nullable Object inMemory(@Nullable Object value) {
    if (value instanceof Tuple tuple) {
      return Tuple.of(
          IntStream.range(0, tuple.size()).mapToObj(i -> inMemory(tuple.get(i))).toArray());
    }
    return value instanceof Bag bag ? new ListBag(elements(bag)) : value;
  }
}
