package dev.squab.format.text;

import dev.squab.format.FileInput;
import dev.squab.format.FileSplit;
import dev.squab.io.Split;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.io.compress.SplittableCompressionCodec;
import org.jspecify.annotations.Nullable;

/** Hadoop's codecs by file name, loaded only when a name could belong to one. */
final class Codecs {
  private static final Set<String> PLAIN = Set.of("txt", "tsv", "csv", "log", "json", "dat");
  private static final int TYPICAL_EXPANSION = 5;

  private final Configuration configuration;
  private @Nullable CompressionCodecFactory factory;

  Codecs(Configuration configuration) {
    this.configuration = configuration;
  }

  /** Lists text files, saying which of them can be divided. */
  static List<Split> list(FileInput input, Configuration configuration, boolean divisible)
      throws IOException {
    Codecs codecs = new Codecs(configuration);
    List<Split> splits = new ArrayList<>();
    for (FileSplit file : input.list(configuration)) {
      CompressionCodec codec = codecs.of(file);
      splits.add(
          codec == null
              ? file.packed(divisible, 1)
              : file.packed(
                  divisible && codec instanceof SplittableCompressionCodec, TYPICAL_EXPANSION));
    }
    return splits;
  }

  @Nullable CompressionCodec of(FileSplit file) {
    String name = file.path().getName();
    int dot = name.lastIndexOf('.');
    if (dot < 0 || PLAIN.contains(name.substring(dot + 1))) {
      return null;
    }
    if (factory == null) {
      factory = new CompressionCodecFactory(configuration);
    }
    return factory.getCodec(file.path());
  }
}
