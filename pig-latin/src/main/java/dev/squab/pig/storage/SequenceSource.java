package dev.squab.pig.storage;

import dev.squab.format.FileInput;
import dev.squab.format.FileSource;
import dev.squab.format.FileSplit;
import dev.squab.format.RowShape;
import dev.squab.io.BatchReader;
import dev.squab.io.Source;
import dev.squab.io.Split;
import dev.squab.task.JobContext;
import dev.squab.task.TaskContext;
import dev.squab.type.Schema;
import dev.squab.type.Usage;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.MapFile;
import org.apache.pig.LoadFunc;

/** The rows of piggybank's SequenceFileLoader: a key and a value. */
record SequenceSource(FileInput input, RowShape shape, Usage usage) implements FileSource {
  /** By name, since a script may register a piggybank of its own. */
  static boolean is(LoadFunc loader) {
    return loader
        .getClass()
        .getName()
        .equals("org.apache.pig.piggybank.storage.SequenceFileLoader");
  }

  static Source of(Load load) throws IOException {
    return new SequenceSource(
        new FileInput(load.location()), new RowShape(load.columns()), Usage.WHOLE);
  }

  @Override
  public Schema schema() {
    return shape.schema();
  }

  /** A MapFile is a folder, of which only the data has rows. */
  @Override
  public List<Split> list(JobContext context) throws IOException {
    List<FileSplit> files = input.list(context.configuration());
    Set<Path> indexes = new HashSet<>();
    for (FileSplit file : files) {
      if (file.path().getName().equals(MapFile.DATA_FILE_NAME)) {
        indexes.add(new Path(file.path().getParent(), MapFile.INDEX_FILE_NAME));
      }
    }
    return files.stream()
        .filter(file -> !indexes.contains(file.path()))
        .collect(Collectors.toList());
  }

  @Override
  public Source narrow(Usage used) {
    return new SequenceSource(input, shape, used);
  }

  @Override
  public BatchReader open(Split split, TaskContext context) throws IOException {
    return new SequenceReader(this, (FileSplit) split, context);
  }
}
