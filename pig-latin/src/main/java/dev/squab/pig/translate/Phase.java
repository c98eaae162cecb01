package dev.squab.pig.translate;

import dev.squab.task.Origin;
import java.util.List;
import org.apache.pig.newplan.logical.relational.LOStore;

/** A part of a script that must end before the next begins, because that one reads its output. */
public sealed interface Phase {
  /** The stores that one job writes. */
  record Dataflow(List<LOStore> stores) implements Phase {}

  /** A MAPREDUCE statement: a jar to run as {@code hadoop jar} would. */
  record NativeJob(String jar, List<String> arguments, Origin origin) implements Phase {}
}
