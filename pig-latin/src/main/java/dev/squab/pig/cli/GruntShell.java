package dev.squab.pig.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import jline.console.ConsoleReader;
import jline.console.history.FileHistory;
import org.apache.pig.impl.util.Utils;
import org.apache.pig.tools.grunt.ConsoleReaderInputStream;
import org.apache.pig.tools.grunt.GruntParser;
import org.apache.pig.tools.grunt.PigCompletor;
import org.apache.pig.tools.grunt.PigCompletorAliases;
import org.apache.pig.tools.pigscript.parser.ParseException;
import org.apache.pig.tools.pigscript.parser.TokenMgrError;

/** The interactive shell, which goes on after an error. */
final class GruntShell {
  private GruntShell() {}

  static void run(ScriptServer server, ErrorLog errors) throws IOException {
    ConsoleReader console =
        new ConsoleReader(
            Utils.getCompositeStream(System.in, server.getPigContext().getProperties()),
            System.out);
    console.setExpandEvents(false);
    console.addCompleter(new PigCompletorAliases(server));
    console.addCompleter(new PigCompletor());
    FileHistory history =
        new FileHistory(new File(System.getProperty("user.home"), ".pig_history"));
    console.setHistory(history);
    Reader input =
        new BufferedReader(new InputStreamReader(new ConsoleReaderInputStream(console), UTF_8));
    GruntParser grunt = new GruntParser(input, server);
    grunt.setConsoleReader(console);
    while (!grunt.isDone()) {
      try {
        grunt.setInteractive(true);
        grunt.parseStopOnError();
      } catch (IOException | ParseException | RuntimeException | TokenMgrError | LinkageError e) {
        errors.report(e);
        grunt.ReInit(input);
      }
    }
    // bin/squab turns the terminal off when commands are piped in, and those are no history.
    if (console.getTerminal().isSupported()) {
      history.flush();
    }
  }
}
