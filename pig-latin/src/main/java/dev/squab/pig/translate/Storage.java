package dev.squab.pig.translate;

import dev.squab.io.Sink;
import dev.squab.io.Source;
import dev.squab.pig.storage.NativeStorage;
import dev.squab.plan.Node;
import dev.squab.type.Schema;
import java.io.IOException;
import java.util.Optional;
import org.apache.pig.newplan.logical.relational.LOLoad;
import org.apache.pig.newplan.logical.relational.LOStore;

/** LOAD and STORE, natively where Squab knows the format and else through the user's class. */
final class Storage {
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
    return statement.builder().store(input.node(), sink);
  }
}
