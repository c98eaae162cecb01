package dev.squab.pig.cli;

import java.io.File;
import java.io.FileNotFoundException;
import java.net.URL;
import java.util.List;
import java.util.Properties;
import org.apache.log4j.ConsoleAppender;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.PatternLayout;
import org.apache.log4j.PropertyConfigurator;

/** By default only users' own code is heard on stderr, and only its warnings. */
final class Logging {
  /** What these have to tell the user arrives as an exception. */
  private static final List<String> SILENT = List.of("org.apache", "dev.squab", "SecurityLogger");

  /** These warn of implicit casts, and of a parameter that has two values. */
  private static final List<String> HEARD_ON_REQUEST =
      List.of("org.apache.pig.newplan", "org.apache.pig.tools.parameters");

  private Logging() {}

  /** Must come before any class that logs is used. */
  static void start() {
    System.setProperty("log4j.defaultInitOverride", "true");
    logTo("%p %c{1}: %m%n", Level.WARN);
    SILENT.forEach(name -> Logger.getLogger(name).setLevel(Level.OFF));
  }

  /** Applies -4, -d, -b and -w. */
  static void configure(Properties properties) throws FileNotFoundException {
    String file = properties.getProperty(Settings.LOG4J_FILE);
    String level = properties.getProperty(Settings.LOG_LEVEL);
    if (file != null) {
      Logger.getRootLogger().getLoggerRepository().resetConfiguration();
      URL resource = Logging.class.getClassLoader().getResource(file);
      if (new File(file).isFile()) {
        PropertyConfigurator.configure(file);
      } else if (resource != null) {
        PropertyConfigurator.configure(resource);
      } else {
        throw new FileNotFoundException("File " + file + " does not exist");
      }
    } else if (level != null) {
      Logger.getRootLogger().getLoggerRepository().resetConfiguration();
      boolean brief = Boolean.parseBoolean(properties.getProperty(Settings.BRIEF));
      logTo(brief ? "%m%n" : "%d [%t] %-5p %c - %m%n", Level.toLevel(level, Level.INFO));
    } else if ("false".equals(properties.getProperty(Settings.AGGREGATE_WARNINGS))) {
      HEARD_ON_REQUEST.forEach(name -> Logger.getLogger(name).setLevel(Level.WARN));
    }
  }

  private static void logTo(String pattern, Level level) {
    Logger root = Logger.getRootLogger();
    root.removeAllAppenders();
    root.addAppender(new ConsoleAppender(new PatternLayout(pattern), ConsoleAppender.SYSTEM_ERR));
    root.setLevel(level);
  }
}
