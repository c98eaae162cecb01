package dev.squab.pig.translate;

import dev.squab.io.Sink;
import dev.squab.io.Source;
import dev.squab.pig.storage.NativeStorage;
import dev.squab.plan.Node;
import dev.squab.type.Schema;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.pig.newplan.logical.relational.LOLoad;
import org.apache.pig.newplan.logical.relational.LOStore;

/** LOAD and STORE, natively where Squab knows the format and else through the user's class. */
final class Storage {
  /** Where Pig pretends to store a relation that is explained, and where it puts one to dump it. */
  private static final String EXPLAINED = "fakefile";

  private static final Pattern TEMPORARY = Pattern.compile(".*/temp-?\\d+/tmp-?\\d+");

  private Storage() {}

  static Relation load(Statement statement, LOLoad load) throws IOException {
    Optional<Source> known = NativeStorage.source(load, statement.script().context());
    Source source = known.isPresent() ? known.get() : statement.script().bridge().load(load);
    return new Relation(statement.builder().scan(source), load.getSchema() == null);
  }

  static Node store(Statement statement, LOStore store) throws IOException {
    Relation input = statement.input();
    Schema schema = input.node().schema();
    Optional<Sink> known =
        NativeStorage.sink(store, schema, input.packed(), statement.script().context());
    Sink sink =
        known.isPresent() ? known.get() : statement.script().bridge().store(store, input.packed());
    return statement.builder().store(input.node(), named(sink, store));
  }

  /** The path of a store that the user did not write would tell them nothing. */
  private static Sink named(Sink sink, LOStore store) {
    if (!Operators.readers(store).isEmpty()) {
      return store.isTmpStore() && store.getLocation().line() <= 0
          ? new RenamedSink(sink, "a temporary file")
          : sink;
    }
    String path = store.getFileSpec().getFileName();
    boolean dumped =
        path.equals(EXPLAINED)
            || (store.getLocation().line() <= 0 && TEMPORARY.matcher(path).matches());
    return dumped ? new RenamedSink(sink, "DUMP") : sink;
  }
}
