package dev.squab.pig.cli;

import static org.apache.pig.PigRunner.ReturnCode.ILLEGAL_ARGS;
import static org.apache.pig.PigRunner.ReturnCode.PARSE_EXCEPTION;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The launcher's arguments. Options end at the first word that is not one: what follows belongs to
 * the script.
 *
 * @param words the arguments as given
 * @param operands the script and its arguments, or the commands of {@code -e}
 */
record CommandLine(
    List<String> words, Command command, Map<Option, List<String>> options, List<String> operands) {

  enum Command {
    RUN,
    EXPLAIN,
    VERIFY
  }

  static CommandLine parse(List<String> words) throws UsageException {
    Deque<String> rest = new ArrayDeque<>(words);
    Command command =
        switch (rest.isEmpty() ? "" : rest.getFirst()) {
          case "explain" -> Command.EXPLAIN;
          case "verify" -> Command.VERIFY;
          default -> Command.RUN;
        };
    if (command != Command.RUN) {
      rest.removeFirst();
    }
    Map<Option, List<String>> options = new EnumMap<>(Option.class);
    while (!rest.isEmpty() && rest.getFirst().startsWith("-")) {
      String word = rest.removeFirst();
      if (word.equals("-") || word.equals("--")) {
        break;
      }
      readOption(word, rest, options);
    }
    CommandLine line = new CommandLine(words, command, options, List.copyOf(rest));
    line.check();
    return line;
  }

  boolean has(Option option) {
    return options.containsKey(option);
  }

  List<String> values(Option option) {
    return options.getOrDefault(option, List.of());
  }

  /** The last value that was given. */
  @Nullable String value(Option option) {
    List<String> values = values(option);
    return values.isEmpty() ? null : values.get(values.size() - 1);
  }

  /** The script's file, unless the commands come from {@code -e} or from standard input. */
  @Nullable String script() {
    if (has(Option.EXECUTE)) {
      return null;
    }
    return has(Option.FILE) || operands.isEmpty() ? value(Option.FILE) : operands.get(0);
  }

  boolean runsJobs() {
    return command == Command.RUN && !has(Option.CHECK) && !has(Option.DRY_RUN);
  }

  private static void readOption(String word, Deque<String> rest, Map<Option, List<String>> options)
      throws UsageException {
    String name = word.substring(word.startsWith("--") ? 2 : 1);
    int equals = name.indexOf('=');
    String value = null;
    if (name.startsWith("D") && name.length() > 1) {
      value = name.substring(1);
      name = "D";
    } else if (equals > 0) {
      value = name.substring(equals + 1);
      name = name.substring(0, equals);
    }
    Option option = Option.named(name);
    if (option == null) {
      throw new UsageException("Found unknown option (-" + name + ")", PARSE_EXCEPTION);
    }
    if (!option.takesValue() && value != null) {
      throw new UsageException("Option -" + name + " takes no value", PARSE_EXCEPTION);
    }
    if (option.takesValue() && value == null) {
      if (rest.isEmpty() || rest.getFirst().startsWith("-")) {
        throw new UsageException("Option " + word + " requires a value", PARSE_EXCEPTION);
      }
      value = rest.removeFirst();
    }
    options.putIfAbsent(option, new ArrayList<>());
    options.getOrDefault(option, List.of()).add(value == null ? "" : value);
  }

  private void check() throws UsageException {
    if (has(Option.HELP) || has(Option.VERSION)) {
      return;
    }
    if (has(Option.EXECUTE) && operands.isEmpty()) {
      throw new UsageException("-e must be followed by commands", ILLEGAL_ARGS);
    }
    if (script() == null && (has(Option.CHECK) || has(Option.DRY_RUN))) {
      throw new UsageException(
          "-c (-check) and -r (-dryrun) are only valid with a script file", ILLEGAL_ARGS);
    }
    if (script() == null && command != Command.RUN) {
      throw new UsageException(words.get(0) + " needs a script", ILLEGAL_ARGS);
    }
  }
}
