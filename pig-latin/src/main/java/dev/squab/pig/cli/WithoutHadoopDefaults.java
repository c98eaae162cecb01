package dev.squab.pig.cli;

import java.net.URL;
import java.util.List;
import org.apache.pig.impl.PigContext;
import org.jspecify.annotations.Nullable;

/**
 * Hides core-default.xml and its kin from Pig, Tez and Hadoop. They parse those files for every
 * LOAD and STORE and a dozen times more, and in-process they need nothing that their code does not
 * default to as well. Users' code, of which that is not known, still finds the files.
 */
final class WithoutHadoopDefaults extends ClassLoader {
  private static final List<String> HIDDEN =
      List.of("core-default.xml", "hdfs-default.xml", "mapred-default.xml", "yarn-default.xml");
  private static final List<String> KNOWN_CODE =
      List.of(
          "java.",
          "javax.",
          "jdk.",
          "com.google.common.",
          "dev.squab.",
          "org.apache.hadoop.",
          "org.apache.pig.",
          "org.apache.tez.");

  private WithoutHadoopDefaults() {
    super(WithoutHadoopDefaults.class.getClassLoader());
  }

  /** For this thread, those that it starts, and the jars that a script registers. */
  static void install() {
    PigContext.setClassLoader(new WithoutHadoopDefaults());
    Thread.currentThread().setContextClassLoader(PigContext.getClassLoader());
  }

  @Override
  public @Nullable URL getResource(String name) {
    return HIDDEN.contains(name) && !askedByUsersCode() ? null : super.getResource(name);
  }

  private static boolean askedByUsersCode() {
    for (StackTraceElement frame : Thread.currentThread().getStackTrace()) {
      if (KNOWN_CODE.stream().noneMatch(frame.getClassName()::startsWith)) {
        return true;
      }
    }
    return false;
  }
}
