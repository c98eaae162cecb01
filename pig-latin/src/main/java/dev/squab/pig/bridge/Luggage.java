package dev.squab.pig.bridge;

import dev.squab.cluster.Attachments;
import dev.squab.task.SquabException;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.security.Credentials;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.pig.EvalFunc;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.util.JarManager;
import org.jspecify.annotations.Nullable;

/** The jars, files and credentials that have to travel with a job's functions. */
final class Luggage {
  private final PigContext pig;
  private final Configuration configuration;
  private final Set<URI> jars = new LinkedHashSet<>();
  private final Map<String, URI> files = new LinkedHashMap<>();
  private final Set<String> userCode = new TreeSet<>();
  private final Credentials credentials = new Credentials();

  Luggage(PigContext pig, Configuration configuration) {
    this.pig = pig;
    this.configuration = configuration;
  }

  /** What a loader or storer does to a job on the client. */
  @FunctionalInterface
  interface Preparation<T> {
    T prepare(Job job) throws IOException;
  }

  /** Notes where a class comes from, unless it is Pig's or Squab's own. */
  UserClass use(UserClass used) {
    String location = ClassSlot.locationOf(UserClass.resolve(used.className()));
    if (!location.equals(ClassSlot.locationOf(EvalFunc.class))
        && !location.equals(ClassSlot.locationOf(Luggage.class))) {
      userCode.add(location);
    }
    return used;
  }

  Credentials credentials() {
    return credentials;
  }

  /** Takes along whatever the preparation adds to a job. */
  <T> T pack(String what, Preparation<T> preparation) {
    return Failures.callOnce(
        what,
        () -> {
          Job job = Job.getInstance(configuration);
          job.getConfiguration().unset(FileOutputFormat.OUTDIR);
          T result = preparation.prepare(job);
          credentials.addAll(job.getCredentials());
          addCacheFiles(job.getConfiguration());
          return result;
        });
  }

  /** Adds files of the job's file system, as {@code path#name}, and files of this machine. */
  void addFiles(@Nullable List<String> cached, @Nullable List<String> shipped) throws IOException {
    for (String file : cached == null ? List.<String>of() : cached) {
      int mark = file.lastIndexOf('#');
      Path path = new Path(mark < 0 ? file.strip() : file.substring(0, mark).strip());
      add(
          mark < 0 ? path.getName() : file.substring(mark + 1),
          path.getFileSystem(configuration).makeQualified(path));
    }
    for (String file : shipped == null ? List.<String>of() : shipped) {
      File local = new File(file.replaceFirst("^file:", ""));
      if (file.endsWith(".jar")) {
        jars.add(local.toURI());
      } else {
        add(local.getName(), new Path(local.toURI()));
      }
    }
  }

  Attachments close() throws IOException, URISyntaxException {
    addCacheFiles(configuration);
    WorkingFiles.record(files, configuration);
    configuration.setStrings(PigTask.USER_CODE, userCode.toArray(String[]::new));
    UserGroupInformation.getCurrentUser().addCredentials(credentials);
    for (URL jar : pig.extraJars) {
      jars.add(jar.toURI());
    }
    for (String jar : pig.scriptJars) {
      // Pig cuts an interpreter's path out of a URL, and leaves it escaped.
      jars.add(new File(jar).exists() ? new File(jar).toURI() : URI.create("file:" + jar));
    }
    File scripts = pig.getExecType().isLocal() ? null : JarManager.createPigScriptUDFJar(pig);
    if (scripts != null) {
      jars.add(scripts.toURI());
    }
    // Jython asks for its own jar, which containers have already.
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      jars.remove(new File(entry).toURI());
    }
    return new Attachments(List.copyOf(jars), Map.copyOf(files), List.of());
  }

  private void addCacheFiles(Configuration settings) throws IOException {
    for (String key : List.of(MRJobConfig.CACHE_FILES, "mapred.cache.files")) {
      addFiles(List.copyOf(settings.getTrimmedStringCollection(key)), null);
    }
  }

  private void add(String name, Path file) throws IOException {
    if (!file.getFileSystem(configuration).exists(file)) {
      throw new SquabException("the file " + file + " does not exist");
    }
    URI earlier = files.putIfAbsent(name, file.toUri());
    if (earlier != null && !new Path(earlier).equals(file)) {
      throw new SquabException(
          "both %s and %s are to be named %s in tasks".formatted(earlier, file, name));
    }
  }
}
