package dev.squab.pig.engine;

import dev.squab.cluster.Cluster;
import dev.squab.cluster.ClusterException;
import dev.squab.cluster.PlainLocalFileSystem;
import dev.squab.engine.Job;
import dev.squab.engine.JobOptions;
import dev.squab.engine.JobResult;
import dev.squab.engine.Progress;
import dev.squab.pig.bridge.WorkingFiles;
import dev.squab.pig.translate.Phase;
import dev.squab.pig.translate.Translation;
import dev.squab.pig.translate.Translator;
import dev.squab.task.SquabException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.PigConfiguration;
import org.apache.pig.PigException;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.tools.pigstats.JobStats;
import org.apache.pig.tools.pigstats.PigStats;
import org.apache.pig.tools.pigstats.ScriptState;
import org.joda.time.DateTimeZone;

/** One batch of statements on its way through a session: its phases in order, each as one job. */
final class Launch {
  private final PigContext context;
  private final Properties properties;
  private final Session session;
  private final ScriptStats stats;
  private final ScriptState script = ScriptState.get();
  private int percentDone = -1;

  Launch(PigContext context, Session session) {
    this.context = context;
    this.properties = context.getProperties();
    this.session = session;
    this.stats = new ScriptStats(context);
  }

  /** A job's failure is in the result, as in Pig; only a script that cannot run is thrown out. */
  PigStats run(List<Phase> phases) throws FrontendException, ExecException {
    // Grunt reads the thread's stats, and not what is returned.
    PigStats.start(stats).start();
    script.emitLaunchStartedNotification(phases.size());
    // Tasks in this process make the script's zone Joda's default, which the next script would get.
    DateTimeZone outerZone =
        properties.containsKey(PigConfiguration.PIG_DATETIME_DEFAULT_TIMEZONE)
            ? DateTimeZone.getDefault()
            : null;
    try (Session.Lease lease = session.lease(properties)) {
      lease.cluster.warmUp();
      for (Phase phase : phases) {
        List<JobStats> failed = stats.getJobGraph().getFailedJobs();
        for (Phase part : parts(phase)) {
          JobFigures job = JobFigures.addTo(stats, part);
          if (failed.isEmpty()) {
            run(part, job, lease.cluster);
          } else {
            job.fail(failed.get(0).getException());
          }
        }
      }
    } finally {
      if (outerZone != null) {
        DateTimeZone.setDefault(outerZone);
      }
      stats.stop();
      script.emitLaunchCompletedNotification(stats.getNumberSuccessfulJobs());
    }
    return stats;
  }

  /** The job that computes a translation. */
  static Job compile(Translation translation, PigContext context, Cluster cluster) {
    Configuration configuration = translation.configuration();
    PlainLocalFileSystem.install(configuration);
    JobOptions options =
        new JobOptions(
            HadoopSettings.jobName(context.getProperties()),
            configuration,
            translation.attachments(),
            configuration.getBoolean(SquabEngine.STRICT, false));
    return Job.compile(translation.plan(), options, cluster);
  }

  private List<Phase> parts(Phase phase) {
    if (phase instanceof Phase.Dataflow dataflow
        && "false".equalsIgnoreCase(properties.getProperty(PigConfiguration.PIG_OPT_MULTIQUERY))) {
      List<Phase> parts = new ArrayList<>();
      dataflow.stores().forEach(store -> parts.add(new Phase.Dataflow(List.of(store))));
      return parts;
    }
    return List.of(phase);
  }

  private void run(Phase phase, JobFigures job, Cluster cluster)
      throws FrontendException, ExecException {
    script.emitJobsSubmittedNotification(1);
    script.emitJobStartedNotification(job.getJobId());
    try {
      if (phase instanceof Phase.Dataflow dataflow) {
        Translation translation = Translator.translate(dataflow, context);
        // On YARN, each container is given these files.
        try (var unused =
            context.getExecType().isLocal()
                ? WorkingFiles.link(translation.configuration())
                : null) {
          runDataflow(translation, job, cluster);
        }
      } else {
        NativeRun.run((Phase.NativeJob) phase, session);
        job.setSuccessful(true);
      }
    } catch (FrontendException e) {
      throw e;
    } catch (SquabException | ClusterException | IOException e) {
      job.fail(e);
    }
    job.getOutputs().forEach(script::emitOutputCompletedNotification);
    if (job.isSuccessful()) {
      script.emitjobFinishedNotification(job);
      return;
    }
    script.emitJobFailedNotification(job);
    session.observer().jobFailed(job.getException());
    if (Boolean.parseBoolean(properties.getProperty(SquabEngine.STOP_ON_FAILURE))) {
      throw new ExecException(
          "Stopped at a failed job: " + job.getErrorMessage(),
          6017,
          PigException.REMOTE_ENVIRONMENT,
          job.getException());
    }
  }

  private void runDataflow(Translation translation, JobFigures figures, Cluster cluster)
      throws IOException {
    Job job = compile(translation, context, cluster);
    JobListener listener =
        session.observer().jobStarting(HadoopSettings.jobName(properties), job.outline());
    Consumer<Progress> progressed =
        progress -> {
          listener.progressed(progress);
          announce(percent(progress));
        };
    Supplier<JobResult> work =
        () -> {
          JobResult result = job.run(progressed);
          listener.finished(result);
          return result;
        };
    figures.finish(translation, session.run(work, job::cancel));
    if (figures.isSuccessful()) {
      announce(100);
    }
  }

  private static int percent(Progress progress) {
    double sum = 0;
    for (Progress.Stage stage : progress.stages()) {
      sum += stage.fraction();
    }
    return (int) (100 * sum / Math.max(1, progress.stages().size()));
  }

  private void announce(int percent) {
    if (percent != percentDone) {
      percentDone = percent;
      script.emitProgressUpdatedNotification(percent);
    }
  }
}
