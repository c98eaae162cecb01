package dev.squab.pig.storage;

import dev.squab.format.FileOutput;
import dev.squab.format.binary.BinarySink;
import dev.squab.format.binary.BinarySource;
import dev.squab.io.Sink;
import dev.squab.io.Source;
import dev.squab.type.Schema;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.apache.pig.LoadFunc;
import org.apache.pig.StoreFuncInterface;
import org.apache.pig.builtin.BinStorage;
import org.apache.pig.builtin.JsonLoader;
import org.apache.pig.builtin.JsonStorage;
import org.apache.pig.builtin.PigStorage;
import org.apache.pig.builtin.TextLoader;
import org.apache.pig.impl.PigContext;
import org.apache.pig.newplan.logical.relational.LOLoad;
import org.apache.pig.newplan.logical.relational.LOStore;

/** Squab's own sources and sinks for the loaders and storers that they match. */
public final class NativeStorage {
  private NativeStorage() {}

  /** Puts Squab's classes behind the names of Pig's two AvroStorage, for this thread's parser. */
  public static void replaceAvroStorage() {
    Map<String, Class<?>> classes = Peek.resolvedClasses();
    classes.put("AvroStorage", BuiltinAvroStorage.class);
    classes.put("org.apache.pig.builtin.AvroStorage", BuiltinAvroStorage.class);
    classes.put("org.apache.pig.piggybank.storage.avro.AvroStorage", PiggybankAvroStorage.class);
  }

  /**
   * The rows as the loader would give them, before any cast that AS asks for. Without a schema they
   * are one column of tuples.
   */
  public static Optional<Source> source(LOLoad operator, PigContext context) throws IOException {
    Load load = new Load(operator, context.getProperties());
    LoadFunc loader = operator.getLoadFunc();
    if (loader instanceof AvroFunction avro) {
      return Optional.of(avro.source(load));
    }
    if (loader.getClass() == BinStorage.class) {
      return Optional.of(new BinarySource(load.location(), load.columns()));
    }
    if (SequenceSource.is(loader)) {
      return Optional.of(SequenceSource.of(load));
    }
    if (load.hasOwnLineEnds()) {
      return Optional.empty();
    }
    if (loader instanceof PigStorage storage && PigStorageFormat.readsPlainly(load, storage)) {
      return Optional.of(PigStorageFormat.source(load, storage));
    }
    if (loader instanceof PigStorage storage && CsvExcelFormat.is(storage)) {
      return Optional.of(CsvExcelFormat.source(load, storage));
    }
    if (loader.getClass() == JsonLoader.class) {
      return JsonFormat.source(load);
    }
    if (loader.getClass() == TextLoader.class) {
      return Optional.of(PigStorageFormat.lines(load));
    }
    return Optional.empty();
  }

  /**
   * A sink for rows of the given columns.
   *
   * @param ragged whether each row is instead the tuple in the only column
   */
  public static Optional<Sink> sink(
      LOStore operator, Schema input, boolean ragged, PigContext context) throws IOException {
    Store store = new Store(operator, ragged, context.getProperties());
    StoreFuncInterface storer = operator.getStoreFunc();
    if (storer instanceof AvroFunction avro) {
      return Optional.of(avro.sink(store));
    }
    if (storer instanceof PigStorage storage && PigStorageFormat.writesPlainly(storage)) {
      return Optional.of(PigStorageFormat.sink(store, storage));
    }
    if (storer instanceof PigStorage storage && CsvExcelFormat.is(storage)) {
      return CsvExcelFormat.sink(store, storage);
    }
    if (storer.getClass() == BinStorage.class) {
      return Optional.of(new BinarySink(new FileOutput(store.location(), false), ragged));
    }
    if (MultiStorageFormat.is(storer)) {
      return Optional.of(MultiStorageFormat.sink(store));
    }
    return storer.getClass() == JsonStorage.class ? JsonFormat.sink(store) : Optional.empty();
  }
}
