package dev.squab.benchmark.engine;

import dev.squab.benchmark.Workload;
import dev.squab.benchmark.data.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An engine that runs a workload's query.sql, which holds an INSERT INTO for each output. */
interface SqlEngine extends Engine {
  Pattern INSERT = Pattern.compile("INSERT INTO (\\w+)\\s+([^;]+);");

  @Override
  default boolean supports(Workload workload, boolean onCluster) {
    return workload.query().isPresent() && !onCluster;
  }

  /** A statement that declares the table's files as a view. */
  String view(Table table, String folder);

  /** A statement that stores a query's rows as PigStorage would. */
  String store(String query, String path);

  default List<String> statements(Trial trial) {
    List<String> statements = new ArrayList<>();
    for (Table table : trial.workload().tables()) {
      statements.add(view(table, trial.data() + "/" + table.name()));
    }
    Matcher insert = INSERT.matcher(trial.workload().query().orElseThrow());
    while (insert.find()) {
      statements.add(store(insert.group(2), trial.output() + "/" + insert.group(1)));
    }
    return statements;
  }
}
