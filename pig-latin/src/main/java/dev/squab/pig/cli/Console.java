package dev.squab.pig.cli;

import dev.squab.engine.JobResult;
import dev.squab.engine.Outline;
import dev.squab.engine.Progress;
import dev.squab.pig.engine.JobListener;
import dev.squab.pig.engine.Observer;
import dev.squab.report.ProgressText;
import dev.squab.report.Summary;

/** What the user sees of a session on stderr. */
final class Console implements Observer {
  private final ErrorLog errors;

  private final boolean terminal = Boolean.getBoolean("squab.terminal");

  Console(ErrorLog errors) {
    this.errors = errors;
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
        System.err.print(text.erase() + (result.failure() == null ? Summary.of(result) : ""));
      }
    };
  }

  @Override
  public void jobFailed(Exception failure) {
    errors.report(failure);
  }
}
