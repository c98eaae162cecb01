package dev.squab.pig.cli;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import com.google.common.base.Throwables;
import dev.squab.task.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells the user of each failure once, and keeps its stack trace in a file. */
final class ErrorLog {
  private final Properties properties;
  private final Listing listing;
  private final Path file;
  private final Set<Throwable> reported = Collections.newSetFromMap(new IdentityHashMap<>());
  private @Nullable String firstMessage;
  private boolean interrupted;

  /** The file is made at the first failure. */
  ErrorLog(Properties properties, Listing listing) {
    this.properties = properties;
    this.listing = listing;
    Path given =
        Path.of(properties.getProperty(Settings.LOG_FILE, "")).toAbsolutePath().normalize();
    file =
        Files.isDirectory(given)
            ? given.resolve("pig_" + System.currentTimeMillis() + ".log")
            : given;
    // Or Pig would write each failure there a second time.
    properties.remove(Settings.LOG_FILE);
  }

  /** What went wrong first, or null. */
  synchronized @Nullable String firstMessage() {
    return firstMessage;
  }

  /** The JVM is ending, so what fails from now on does so only for that reason. */
  synchronized void noteInterruption() {
    interrupted = true;
  }

  synchronized void report(Throwable failure) {
    // Without the script's line, in which parameters may have become secrets.
    String message = interrupted ? "Cancelled" : Secrets.hide(ErrorText.of(failure, new Listing()));
    firstMessage = Objects.requireNonNullElse(firstMessage, message.strip());
    if (interrupted || Throwables.getCausalChain(failure).stream().anyMatch(reported::contains)) {
      return;
    }
    reported.add(failure);
    System.out.flush();
    System.err.print(Secrets.hide(ErrorText.of(failure, listing)));
    String trace = Secrets.hide(Throwables.getStackTraceAsString(failure));
    if (Boolean.parseBoolean(properties.getProperty(Settings.VERBOSE))) {
      System.err.print(trace);
    }
    try {
      Files.writeString(file, message + "\n" + trace + "\n", CREATE, APPEND);
      System.err.println("Details at logfile: " + file);
    } catch (IOException e) {
      System.err.println("Cannot write " + file + ". Run with -v to see the details.");
    }
  }
}
