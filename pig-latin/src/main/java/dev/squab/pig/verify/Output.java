package dev.squab.pig.verify;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.hadoop.util.LineReader;
import org.apache.pig.FuncSpec;
import org.apache.pig.LoadFunc;
import org.apache.pig.StoreFuncInterface;
import org.apache.pig.builtin.PigStorage;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.io.ReadToEndLoader;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.impl.util.StorageUtil;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.logical.relational.LOFilter;
import org.apache.pig.newplan.logical.relational.LOForEach;
import org.apache.pig.newplan.logical.relational.LOLimit;
import org.apache.pig.newplan.logical.relational.LOSort;
import org.apache.pig.newplan.logical.relational.LOSplit;
import org.apache.pig.newplan.logical.relational.LOSplitOutput;
import org.apache.pig.newplan.logical.relational.LOStore;
import org.jspecify.annotations.Nullable;

/**
 * What one STORE wrote, and how to read it back.
 *
 * @param name the location as the script has it
 * @param ordered whether the rows come from an ORDER
 * @param keys the fields that they are ordered by; empty if those cannot be told
 */
record Output(String name, Path folder, FuncSpec storer, boolean ordered, List<Integer> keys) {

  static Output of(String name, LOStore store) throws FrontendException {
    Operator source = store;
    boolean sameFields = true;
    do {
      sameFields &= !(source instanceof LOForEach);
      source = store.getPlan().getPredecessors(source).get(0);
    } while (keepsOrder(source));
    List<Integer> keys = new ArrayList<>();
    if (source instanceof LOSort sort && sameFields && sort.getUserFunc() == null) {
      sort.getSortInfo().getSortColInfoList().forEach(key -> keys.add(key.getColIndex()));
    }
    String path =
        new org.apache.hadoop.fs.Path(store.getOutputSpec().getFileName()).toUri().getPath();
    return new Output(
        name, Path.of(path), store.getOutputSpec().getFuncSpec(), source instanceof LOSort, keys);
  }

  /** This output, once the folder above it has been renamed. */
  Output moved(Path from, Path to) {
    return new Output(name, to.resolve(from.relativize(folder)), storer, ordered, keys);
  }

  /** A row's sort key, or null if the row's fields cannot be told apart. */
  @Nullable String key(String row) {
    if (keys.isEmpty() || !storer.getClassName().endsWith(PigStorage.class.getSimpleName())) {
      return null;
    }
    String[] arguments = storer.getCtorArgs();
    char separator =
        arguments == null || arguments.length == 0
            ? '\t'
            : (char) StorageUtil.parseFieldDel(arguments[0]);
    List<String> fields = Splitter.on(separator).splitToList(row);
    return keys.stream()
        .map(key -> key < 0 || key >= fields.size() ? row : fields.get(key))
        .collect(joining("\t"));
  }

  /**
   * Gives each row in the order of the files, one character to a byte, so that bytes which are not
   * UTF-8 still differ. The name of a subfolder is part of its rows.
   */
  void read(Consumer<String> rows) throws IOException {
    Configuration configuration = new Configuration();
    var function = (StoreFuncInterface) PigContext.instantiateFuncFromSpec(storer);
    for (Path file : dataFiles()) {
      Path subfolder = folder.relativize(file).getParent();
      String prefix = subfolder == null ? "" : subfolder + ": ";
      if (function instanceof LoadFunc loader
          && !(function.getOutputFormat() instanceof TextOutputFormat)) {
        LoadFunc reader = new ReadToEndLoader(loader, configuration, file.toString(), 0);
        for (Tuple row = reader.getNext(); row != null; row = reader.getNext()) {
          rows.accept(new String((prefix + row).getBytes(UTF_8), ISO_8859_1));
        }
      } else {
        readLines(file, configuration, line -> rows.accept(prefix + line));
      }
    }
  }

  private List<Path> dataFiles() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(
              file -> Files.isRegularFile(file) && !file.getFileName().toString().matches("[._].*"))
          .sorted()
          .toList();
    }
  }

  private static void readLines(Path file, Configuration configuration, Consumer<String> lines)
      throws IOException {
    CompressionCodec codec =
        new CompressionCodecFactory(configuration)
            .getCodec(new org.apache.hadoop.fs.Path(file.toUri()));
    try (var bytes = Files.newInputStream(file);
        LineReader reader =
            new LineReader(
                codec == null ? bytes : codec.createInputStream(bytes), new byte[] {'\n'})) {
      Text line = new Text();
      while (reader.readLine(line) > 0) {
        lines.accept(new String(line.getBytes(), 0, line.getLength(), ISO_8859_1));
      }
    }
  }

  private static boolean keepsOrder(Operator operator) {
    return operator instanceof LOLimit
        || operator instanceof LOFilter
        || operator instanceof LOForEach
        || operator instanceof LOSplit
        || operator instanceof LOSplitOutput;
  }
}
