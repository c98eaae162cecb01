package dev.squab.pig.cli;

import dev.squab.pig.engine.Session;
import java.io.IOException;
import java.util.Properties;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.hadoop.fs.Path;
import org.apache.pig.PigConfiguration;
import org.apache.pig.backend.hadoop.datastorage.ConfigurationUtil;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.util.Utils;

/** Ends a run's jobs and removes its temporary files, also on Ctrl-C or a script's sys.exit. */
final class Cleanup implements AutoCloseable {
  private final Properties properties;
  private final Session session;
  private final Console console;
  private final Path temporary;
  private boolean done;

  Cleanup(PigContext context, Session session, Console console) {
    this.console = console;
    this.properties = context.getProperties();
    this.session = session;
    // Pig knows its temporary folder only on the thread that made it, so it gets a parent.
    String parent = properties.getProperty(PigConfiguration.PIG_TEMP_DIR, "/tmp");
    String name = "pig-" + Long.toHexString(ThreadLocalRandom.current().nextLong());
    temporary = new Path(Utils.substituteVars(parent), name);
    properties.put(PigConfiguration.PIG_TEMP_DIR, temporary.toString());
    // Hadoop's own exit hook would close the file systems under this one.
    properties.put("fs.automatic.close", "false");
    Runtime.getRuntime().addShutdownHook(new Thread(this::interrupt, "squab-exit"));
  }

  private synchronized void interrupt() {
    if (!done) {
      console.errors.noteInterruption();
      close();
    }
  }

  @Override
  public synchronized void close() {
    if (done) {
      return;
    }
    done = true;
    session.close();
    console.finish();
    if (!"false".equals(properties.getProperty(PigConfiguration.PIG_DELETE_TEMP_FILE))) {
      try {
        temporary
            .getFileSystem(ConfigurationUtil.toConfiguration(properties))
            .delete(temporary, true);
      } catch (IOException e) {
        System.err.println("Cannot remove " + temporary + ": " + e.getMessage());
      }
    }
  }
}
