package dev.squab.peers;

import org.apache.spark.sql.SparkSession;

/** Runs each argument as a statement, on a Spark that system properties configure. */
public final class SparkScript {
  private SparkScript() {}

  public static void main(String[] statements) {
    SparkSession spark = SparkSession.builder().appName("benchmark").getOrCreate();
    try {
      for (String statement : statements) {
        spark.sql(statement);
      }
    } finally {
      spark.stop();
    }
  }
}
