package dev.squab.benchmark.engine;

import static dev.squab.benchmark.engine.JavaCommand.CORES;

import dev.squab.benchmark.data.Table;
import java.io.IOException;
import java.util.Map;

/** Spark SQL in local mode. */
record Spark(Project project) implements SqlEngine {
  @Override
  public ProcessBuilder process(Trial trial) throws IOException {
    Map<String, Object> settings =
        Map.of(
            "spark.master",
            "local[" + CORES + "]",
            "spark.driver.host",
            "127.0.0.1",
            "spark.ui.enabled",
            false,
            "spark.log.level",
            "WARN",
            "spark.sql.shuffle.partitions",
            2 * CORES,
            "spark.sql.autoBroadcastJoinThreshold",
            "64m");
    ProcessBuilder process =
        JavaCommand.of(
            trial,
            project.peerClassPath("spark"),
            JavaCommand.definitions(settings),
            "dev.squab.peers.SparkScript",
            statements(trial));
    process.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    return process;
  }

  @Override
  public String view(Table table, String folder) {
    String source =
        switch (table.encoding()) {
          case JSON -> "json OPTIONS (";
          case CSV -> "csv OPTIONS (escape '\"', ";
          default -> "csv OPTIONS (sep '\\t', quote '', ";
        };
    return "CREATE TEMPORARY VIEW %s (%s) USING %spath %s)"
        .formatted(table.name(), table.sqlColumns("%s %s"), source, literal(folder));
  }

  @Override
  public String store(String query, String path) {
    return ("INSERT OVERWRITE DIRECTORY %s USING csv OPTIONS (sep '\\t', quote '', emptyValue '',"
            + " ignoreLeadingWhiteSpace false, ignoreTrailingWhiteSpace false) %s")
        .formatted(literal(path), query);
  }

  private static String literal(String text) {
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
  }
}
