package dev.squab.pig.cli;

import org.jspecify.annotations.Nullable;

/** The flags of {@code pig}, and Squab's own. As in Pig, one dash or two make no difference. */
enum Option {
  EXEC_TYPE("x", "exectype", "MODE", "local or yarn; Pig's names for them are accepted too"),
  EXECUTE("e", "execute", "", "run the remaining arguments as commands"),
  FILE("f", "file", "FILE", "the script"),
  PARAMETER("p", "param", "KEY=VALUE", "set a parameter"),
  PARAMETER_FILE("m", "param_file", "FILE", "read parameters from a file"),
  PROPERTY("D", "", "KEY=VALUE", "set a property"),
  PROPERTY_FILE("P", "propertyFile", "FILE", "read properties from a file"),
  STRICT("", "strict", "", "fail if a value becomes null because it is bad"),
  REPORT("", "report", "FILE", "write a report of the run, as .html or .json"),
  FORMAT("", "format", "FORMAT", "for explain: text, dot or svg"),
  CHECK("c", "check", "", "check the script, and run nothing"),
  DRY_RUN("r", "dryrun", "", "write the script with parameters and macros expanded"),
  STOP_ON_FAILURE("F", "stop_on_failure", "", "stop at the first job that fails"),
  NO_MULTIQUERY("M", "no_multiquery", "", "run each STORE as a job of its own"),
  NO_FETCH("N", "no_fetch", "", "has no effect"),
  OPTIMIZER_OFF("t", "optimizer_off", "RULE", "turn off one of Pig's rules, or All"),
  EMBEDDED("g", "embedded", "LANGUAGE", "the language of a script that embeds Pig Latin"),
  LOG_FILE("l", "logfile", "PATH", "the file or folder for stack traces"),
  VERBOSE("v", "verbose", "", "print stack traces too"),
  WARNING("w", "warning", "", "print Pig's warnings about implicit casts"),
  DEBUG("d", "debug", "LEVEL", "log to stderr at this level, such as INFO"),
  BRIEF("b", "brief", "", "log without time stamps"),
  LOG4J("4", "log4jconf", "FILE", "configure logging from a file"),
  HADOOP_FILE("", "conf", "FILE", "read properties from a Hadoop XML file"),
  FILE_SYSTEM("", "fs", "URI", "the default file system on a cluster"),
  LIBRARY_JARS("", "libjars", "JAR,...", "register these jars"),
  HELP("h", "help", "", "print this text"),
  VERSION("i", "version", "", "print the version");

  private final String letter;
  private final String word;
  private final String valueName;
  private final String meaning;

  Option(String letter, String word, String valueName, String meaning) {
    this.letter = letter;
    this.word = word;
    this.valueName = valueName;
    this.meaning = meaning;
  }

  /** The option that {@code name}, without its dashes, stands for. */
  static @Nullable Option named(String name) {
    for (Option option : values()) {
      if (!name.isEmpty() && (name.equals(option.letter) || name.equals(option.word))) {
        return option;
      }
    }
    return null;
  }

  String flag() {
    return "-" + (letter.isEmpty() ? word : letter);
  }

  boolean takesValue() {
    return !valueName.isEmpty();
  }

  static String usage() {
    StringBuilder text =
        new StringBuilder(
            """
            Usage: squab [OPTION...] SCRIPT [ARGUMENT...]   run a script
                   squab [OPTION...] -e COMMANDS            run commands
                   squab [OPTION...]                        start the Grunt shell
                   squab explain [OPTION...] SCRIPT         show how a script would run
                   squab verify [OPTION...] SCRIPT          compare its rows with Apache Pig's
                   squab classpath                          print the jars to compile a UDF against

            """);
    for (Option option : values()) {
      String names =
          (option.letter.isEmpty() ? "   " : "-" + option.letter)
              + (option.letter.isEmpty() || option.word.isEmpty() ? "" : ",")
              + (option.word.isEmpty() ? "" : " --" + option.word);
      text.append("  %-28s %s\n".formatted(names + " " + option.valueName, option.meaning));
    }
    return text
        + "\nEnvironment: PIG_HEAPSIZE (MB), PIG_OPTS, PIG_CLASSPATH, PIG_CONF_DIR,"
        + " HADOOP_CONF_DIR, JAVA_HOME\n";
  }
}
