package dev.squab.benchmark.engine;

import dev.squab.benchmark.data.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** DuckDB through JDBC, with as much memory as the others have heap. */
record DuckDb(Project project) implements SqlEngine {
  @Override
  public ProcessBuilder process(Trial trial) throws IOException {
    List<String> statements =
        new ArrayList<>(
            List.of(
                "SET autoinstall_known_extensions = false",
                "SET memory_limit = '" + JavaCommand.heapMegabytes(trial) + "MiB'",
                "SET preserve_insertion_order = false",
                "SET default_null_order = 'nulls_first_on_asc_last_on_desc'",
                // Spark's names, so that one query serves both.
                "CREATE MACRO explode(items) AS unnest(items)",
                "CREATE MACRO regexp_like(text, pattern) AS regexp_matches(text, pattern)",
                "CREATE MACRO unix_seconds(moment) AS CAST(epoch(moment) AS BIGINT)"));
    statements.addAll(statements(trial));
    return JavaCommand.of(
        trial,
        project.peerClassPath("duckdb"),
        List.of(),
        "dev.squab.peers.DuckDbScript",
        statements);
  }

  @Override
  public String view(Table table, String folder) {
    String reader =
        switch (table.encoding()) {
          case JSON -> "read_json(%s, format = 'newline_delimited'";
          case CSV -> "read_csv(%s, auto_detect = false, header = false, escape = '\"'";
          default -> "read_csv(%s, auto_detect = false, header = false, sep = '\t', quote = ''";
        };
    return "CREATE VIEW %s AS FROM %s, columns = {%s})"
        .formatted(
            table.name(),
            reader.formatted(literal(folder + "/part-*")),
            table.sqlColumns("'%s': '%s'"));
  }

  @Override
  public String store(String query, String path) {
    return "COPY (%s) TO %s (FORMAT csv, HEADER false, DELIMITER '\t', QUOTE '')"
        .formatted(query, literal(path));
  }

  private static String literal(String text) {
    return "'" + text.replace("'", "''") + "'";
  }
}
