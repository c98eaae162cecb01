package dev.squab.flow;

import dev.squab.cluster.PlainLocalFileSystem;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.varia.NullAppender;

/** Readies Hadoop for use inside someone else's program. */
final class Hadoop {
  private static final List<String> LOGGERS =
      List.of("org.apache.hadoop", "org.apache.tez", "dev.squab");

  private Hadoop() {}

  /** The settings of the site files on the class path. */
  static Configuration defaults() {
    return settings(new Configuration());
  }

  /** A copy of the caller's settings, with which local files need no forks or checksum files. */
  static Configuration settings(Configuration given) {
    quietUnconfiguredLogging();
    Configuration copy = new Configuration(given);
    PlainLocalFileSystem.install(copy);
    return copy;
  }

  /** Left unconfigured, log4j formats every debug message, then prints that it has no appender. */
  private static synchronized void quietUnconfiguredLogging() {
    if (Logger.getRootLogger().getAllAppenders().hasMoreElements()) {
      return;
    }
    for (String name : LOGGERS) {
      Logger logger = Logger.getLogger(name);
      if (logger.getLevel() == null && !logger.getAllAppenders().hasMoreElements()) {
        logger.setLevel(Level.WARN);
        logger.addAppender(new NullAppender());
      }
    }
  }
}
