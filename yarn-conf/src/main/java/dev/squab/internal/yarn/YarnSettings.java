package dev.squab.internal.yarn;

import static org.apache.tez.dag.api.TezConfiguration.TEZ_AM_LAUNCH_CLUSTER_DEFAULT_CMD_OPTS;
import static org.apache.tez.dag.api.TezConfiguration.TEZ_AM_LAUNCH_ENV;
import static org.apache.tez.dag.api.TezConfiguration.TEZ_AM_RESOURCE_CPU_VCORES;
import static org.apache.tez.dag.api.TezConfiguration.TEZ_AM_RESOURCE_MEMORY_MB;
import static org.apache.tez.dag.api.TezConfiguration.TEZ_CONTAINER_MAX_JAVA_HEAP_FRACTION;
import static org.apache.tez.dag.api.TezConfiguration.TEZ_LIB_URIS_CLASSPATH;
import static org.apache.tez.dag.api.TezConfiguration.TEZ_QUEUE_NAME;
import static org.apache.tez.dag.api.TezConfiguration.TEZ_TASK_LAUNCH_CLUSTER_DEFAULT_CMD_OPTS;
import static org.apache.tez.dag.api.TezConfiguration.TEZ_TASK_LAUNCH_CMD_OPTS;
import static org.apache.tez.dag.api.TezConfiguration.TEZ_TASK_LAUNCH_ENV;
import static org.apache.tez.dag.api.TezConfiguration.TEZ_TASK_RESOURCE_CPU_VCORES;
import static org.apache.tez.dag.api.TezConfiguration.TEZ_TASK_RESOURCE_MEMORY_MB;

import dev.squab.cluster.PlainLocalFileSystem;
import dev.squab.internal.session.Defaults;
import java.io.File;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.util.StringUtils.TraditionalBinaryPrefix;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.tez.dag.api.TezConfiguration;

/** The settings of an application: the caller's, over the site files, over the defaults. */
final class YarnSettings {
  static final String JAVA_HOME = "squab.yarn.java.home";

  private static final List<String> SITE_FILES =
      List.of("core-site.xml", "hdfs-site.xml", "yarn-site.xml", "tez-site.xml");
  private static final Pattern MAXIMUM_HEAP = Pattern.compile("-Xmx(\\d+[kKmMgGtT]?)");
  private static final double HEAP_FRACTION = 0.8;

  /** The size of one kind of container, and the settings that give it. */
  record Size(String memoryKey, int megabytes, String coresKey, int cores) {}

  private final TezConfiguration configuration;
  private final long taskHeapBytes;

  YarnSettings(Configuration given) {
    HdfsConfiguration.init();
    configuration = new TezConfiguration(new YarnConfiguration());
    addSiteFiles();
    for (Map.Entry<String, String> entry : given) {
      if (!isHadoopDefault(given, entry.getKey())) {
        configuration.set(entry.getKey(), entry.getValue());
      }
    }
    adopt(TEZ_QUEUE_NAME, "mapreduce.job.queuename", "mapred.job.queue.name");
    Defaults.YARN.applyTo(configuration);
    configuration.unset(TEZ_LIB_URIS_CLASSPATH);
    PlainLocalFileSystem.install(configuration);
    taskHeapBytes = chooseTaskHeap();
    addLaunchOptions();
  }

  /** A copy, which the caller may change. */
  TezConfiguration copy() {
    return new TezConfiguration(configuration);
  }

  String applicationName() {
    return configuration.get("mapreduce.job.name", "Squab");
  }

  long taskHeapBytes() {
    return taskHeapBytes;
  }

  Size master() {
    return size(TEZ_AM_RESOURCE_MEMORY_MB, TEZ_AM_RESOURCE_CPU_VCORES);
  }

  Size task() {
    return size(TEZ_TASK_RESOURCE_MEMORY_MB, TEZ_TASK_RESOURCE_CPU_VCORES);
  }

  private Size size(String memoryKey, String coresKey) {
    return new Size(
        memoryKey,
        Defaults.positive(configuration, memoryKey),
        coresKey,
        configuration.get(coresKey) == null ? 1 : Defaults.positive(configuration, coresKey));
  }

  private void addSiteFiles() {
    String folder = System.getenv("HADOOP_CONF_DIR");
    if (folder == null) {
      return;
    }
    for (String name : SITE_FILES) {
      File file = new File(folder, name);
      if (file.isFile()) {
        configuration.addResource(new Path(file.toURI()));
      }
    }
  }

  private static boolean isHadoopDefault(Configuration from, String key) {
    String[] sources = from.getPropertySources(key);
    return sources != null && sources.length == 1 && sources[0].endsWith("-default.xml");
  }

  /** Fills a setting from the names that it has in MapReduce, which Pig scripts use. */
  private void adopt(String key, String... otherNames) {
    for (String name : otherNames) {
      String value = configuration.get(name);
      if (value != null && !isHadoopDefault(configuration, name)) {
        configuration.setIfUnset(key, value);
      }
    }
  }

  private long chooseTaskHeap() {
    double fraction = configuration.getDouble(TEZ_CONTAINER_MAX_JAVA_HEAP_FRACTION, -1);
    long bytes =
        (long) (task().megabytes() * (fraction > 0 && fraction < 1 ? fraction : HEAP_FRACTION))
            << 20;
    Matcher option =
        MAXIMUM_HEAP.matcher(
            configuration.get(TEZ_TASK_LAUNCH_CLUSTER_DEFAULT_CMD_OPTS, "")
                + " "
                + configuration.get(TEZ_TASK_LAUNCH_CMD_OPTS, ""));
    while (option.find()) {
      bytes = TraditionalBinaryPrefix.string2long(option.group(1));
    }
    return bytes;
  }

  private void addLaunchOptions() {
    String common =
        String.join(
            " ",
            // Lets an old Java get as far as MasterMain.
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:-UsePerfData",
            // Of a failed launch, YARN reports the standard error only.
            "-XX:+DisplayVMOutputToStderr",
            "-Djava.net.preferIPv4Stack=true",
            "--add-opens=java.base/java.lang=ALL-UNNAMED",
            // Functions give the same results in a container as in this process.
            "-Dfile.encoding=" + Charset.defaultCharset().name(),
            "-Duser.timezone=" + TimeZone.getDefault().getID());
    prepend(TEZ_AM_LAUNCH_CLUSTER_DEFAULT_CMD_OPTS, common + " -Djava.io.tmpdir=$PWD/tmp", " ");
    prepend(
        TEZ_TASK_LAUNCH_CLUSTER_DEFAULT_CMD_OPTS,
        common + " -Xms" + taskHeapBytes + " -Xmx" + taskHeapBytes,
        " ");
    String javaHome = configuration.get(JAVA_HOME);
    if (javaHome != null) {
      useJava(TEZ_AM_LAUNCH_ENV, javaHome);
      useJava(TEZ_TASK_LAUNCH_ENV, javaHome);
    }
  }

  private void useJava(String environmentKey, String home) {
    // Tez would join two values of one variable with a colon.
    configuration.set(
        environmentKey,
        configuration.get(environmentKey, "").replaceAll("(^|,)JAVA_HOME=[^,]*", ""));
    prepend(environmentKey, "JAVA_HOME=" + home, ",");
  }

  private void prepend(String key, String text, String separator) {
    configuration.set(key, text + separator + configuration.get(key, ""));
  }
}
