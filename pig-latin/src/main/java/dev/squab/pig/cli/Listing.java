package dev.squab.pig.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text that Pig's two parsers last saw, to which their line and column numbers refer. */
final class Listing {
  static final int NO_COLUMN = -1;
  private static final int WIDTH = 160;

  private String commands = "";
  private int stoppedAt;
  private String statementsFile = "";
  private List<String> statements = List.of();

  /** The whole script, as Grunt reads it. */
  void setCommands(String text) {
    commands = text;
  }

  /** The Pig Latin that Grunt has passed on: without its own commands, and not indented. */
  void setStatements(String file, List<String> lines) {
    statementsFile = file;
    statements = List.copyOf(lines);
  }

  /** The line of the command at which Grunt gave up, or 0. */
  void setStoppedAt(int line) {
    stoppedAt = line;
  }

  String lastCommand() {
    return command(stoppedAt, NO_COLUMN);
  }

  String lastLine() {
    return command((int) commands.stripTrailing().lines().count(), NO_COLUMN);
  }

  /** The first line that uses a parameter. */
  String use(String parameter) {
    Matcher use = Pattern.compile("\\$\\{?" + Pattern.quote(parameter) + "\\b").matcher(commands);
    if (!use.find()) {
      return "";
    }
    int column = use.start() - commands.lastIndexOf('\n', use.start()) - 1;
    return command((int) commands.substring(0, use.end()).lines().count(), column);
  }

  /** A line of Grunt's input, with a caret under a column that is counted from 0. */
  String command(int line, int column) {
    return excerpt(commands, line, column);
  }

  /** A line of Pig Latin, which is in another file if it belongs to an imported macro. */
  String statement(String file, int line, int column) {
    if (file.isEmpty() || new File(file).getName().equals(new File(statementsFile).getName())) {
      return excerpt(String.join("\n", statements), line, column);
    }
    try {
      // The macro's parameters were substituted before it was parsed, which moved the columns.
      return excerpt(Files.readString(Path.of(file)), line, NO_COLUMN);
    } catch (IOException | InvalidPathException e) {
      return "";
    }
  }

  private static String excerpt(String text, int line, int column) {
    String whole = line < 1 ? "" : text.lines().skip(line - 1L).findFirst().orElse("");
    if (whole.isBlank()) {
      return "";
    }
    int caret = Math.min(column, whole.length());
    int start = whole.length() <= WIDTH ? 0 : Math.max(0, caret - WIDTH / 2);
    String shown = whole.substring(start, Math.min(whole.length(), start + WIDTH));
    String margin = "  " + line + " | ";
    String row = margin + shown.replaceAll("\\p{Cntrl}", " ").stripTrailing() + "\n";
    return column < 0
        ? row
        : row + " ".repeat(margin.length() - 2) + "| " + " ".repeat(caret - start) + "^\n";
  }
}
