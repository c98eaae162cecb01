package dev.squab.pig.cli;

import dev.squab.engine.JobResult;
import dev.squab.engine.Outline;
import dev.squab.engine.Progress;
import dev.squab.pig.engine.JobListener;
import dev.squab.pig.engine.Observer;
import dev.squab.pig.engine.PigWarnings;
import dev.squab.report.ProgressText;
import dev.squab.report.Summary;
import java.io.IOException;
import java.util.Properties;
import org.apache.pig.tools.pigstats.ScriptState;
import org.jspecify.annotations.Nullable;

/** What the user sees of a session: on stderr, in the log and in the report. */
final class Console implements Observer {
  final Listing listing = new Listing();
  final ErrorLog errors;
  private final @Nullable ReportFile report;
  private final boolean terminal = Boolean.getBoolean("squab.terminal");

  Console(Properties properties) throws UsageException {
    errors = new ErrorLog(properties, listing);
    String file = properties.getProperty(Settings.REPORT);
    report = file == null ? null : ReportFile.at(file);
  }

  /** The script as written, before its parameters are substituted. */
  void scriptRead(String name, String text) throws IOException {
    ScriptState.get().setScript(text);
    listing.setCommands(text);
    if (report != null) {
      report.setScript(name, text);
    }
  }

  /** Writes the report, if one was asked for. */
  void finish() {
    try {
      if (report != null) {
        report.write(errors.firstMessage());
      }
    } catch (IOException e) {
      System.err.println("Cannot write the report: " + e.getMessage());
    }
  }

  @Override
  public void applicationSubmitted(String applicationId) {
    System.err.println("Submitted " + applicationId);
  }

  @Override
  public JobListener jobStarting(String name, Outline outline) {
    long startMillis = System.currentTimeMillis();
    ProgressText text = new ProgressText(outline, terminal);
    return new JobListener() {
      @Override
      public void progressed(Progress progress) {
        System.err.print(text.update(progress, System.currentTimeMillis() - startMillis));
      }

      @Override
      public void finished(JobResult result) {
        System.err.print(text.erase());
        if (result.failure() == null) {
          System.err.print(Summary.of(result) + PigWarnings.lines(result.warnings()));
        }
        if (report != null) {
          report.add(result);
        }
      }
    };
  }

  @Override
  public void jobFailed(Exception failure) {
    errors.report(failure);
  }
}
