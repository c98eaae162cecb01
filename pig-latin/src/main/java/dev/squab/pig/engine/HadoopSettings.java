package dev.squab.pig.engine;

import dev.squab.task.SquabException;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.pig.backend.hadoop.HKerberos;
import org.apache.pig.backend.hadoop.datastorage.ConfigurationUtil;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.util.Utils;

/** Completes a script's properties with the Hadoop settings that its functions expect. */
public final class HadoopSettings {
  private static final List<String> SITE_FILES =
      List.of("core-site.xml", "hadoop-site.xml", "yarn-site.xml");

  private HadoopSettings() {}

  /** Whether the class path or the properties describe a cluster. */
  public static boolean describeCluster(Properties properties) {
    return properties.containsKey("yarn.resourcemanager.address")
        || properties.containsKey("yarn.resourcemanager.hostname")
        || SITE_FILES.stream().anyMatch(HadoopSettings::exists);
  }

  /**
   * Local files by default, and of the site's settings only those for S3, as in Pig's local mode.
   * Hadoop's thousand defaults are left out: every copy of the configuration would pay for them.
   */
  public static void completeForLocalRun(Properties properties) {
    properties.remove("fs.default.name");
    properties.setProperty(FileSystem.FS_DEFAULT_NAME_KEY, FileSystem.DEFAULT_FS);
    properties.putIfAbsent("mapreduce.framework.name", "local");
    properties.putIfAbsent("hadoop.tmp.dir", "/tmp/hadoop-${user.name}");
    properties.putIfAbsent("fs.AbstractFileSystem.file.impl", "org.apache.hadoop.fs.local.LocalFs");
    properties.putIfAbsent("fs.s3a.impl", "org.apache.hadoop.fs.s3a.S3AFileSystem");
    if (exists("core-site.xml")) {
      for (Map.Entry<String, String> setting : new Configuration()) {
        if (setting.getKey().startsWith("fs.s3")) {
          properties.putIfAbsent(setting.getKey(), setting.getValue());
        }
      }
    }
  }

  /** Everything in the site files, under what the user has set. */
  static void completeForCluster(Properties properties) {
    JobConf site = new JobConf();
    List.of("hadoop-site.xml", "hdfs-site.xml", "pig-cluster-hadoop-site.xml", "tez-site.xml")
        .forEach(site::addResource);
    Utils.recomputeProperties(site, properties);
    HKerberos.tryKerberosKeytabLogin(site);
  }

  static Configuration configuration(Properties properties) {
    return ConfigurationUtil.toConfiguration(properties);
  }

  static String jobName(Properties properties) {
    return properties.getProperty(PigContext.JOB_NAME, PigContext.JOB_NAME_PREFIX);
  }

  static long number(Properties properties, String key, long defaultValue) {
    String text = properties.getProperty(key);
    try {
      return text == null ? defaultValue : Long.parseLong(text.trim());
    } catch (NumberFormatException e) {
      throw new SquabException(key + " must be a number, not " + SquabException.quote(text), e);
    }
  }

  private static boolean exists(String resource) {
    return Thread.currentThread().getContextClassLoader().getResource(resource) != null;
  }
}
