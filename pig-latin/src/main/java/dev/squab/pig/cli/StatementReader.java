package dev.squab.pig.cli;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.pig.tools.grunt.GruntParser;
import org.apache.pig.tools.pigscript.parser.ParseException;
import org.jspecify.annotations.Nullable;

/**
 * Gives a script's statements to a server, and skips the commands that would run or change things.
 */
final class StatementReader extends GruntParser {
  private final List<String> dumped = new ArrayList<>();

  private StatementReader(String script, ScriptServer server) {
    super(new StringReader(script), server);
    setInteractive(false);
    setLoadOnly(true);
    setExplainState(new ExplainState(null, null, null, false, "text"));
  }

  /** Returns the aliases that the script dumps. */
  static List<String> read(String script, ScriptServer server) throws IOException, ParseException {
    server.setBatchOn();
    server.setSkipParseInRegisterForBatch(true);
    StatementReader reader = new StatementReader(script, server);
    reader.parseOnly();
    server.validate();
    return reader.dumped;
  }

  @Override
  protected void processDump(@Nullable String alias) {
    dumped.add(Objects.requireNonNullElse(alias, "@"));
  }
}
