package dev.squab.pig.storage;

import dev.squab.format.EncodingSink;
import dev.squab.format.FileOutput;
import dev.squab.format.KeyedSink;
import dev.squab.format.text.TextSink;
import dev.squab.format.text.TextStyle;
import dev.squab.io.Sink;
import dev.squab.pig.bridge.PigValues;
import dev.squab.task.SquabException;
import dev.squab.value.Tuple;
import java.text.NumberFormat;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.pig.StoreFuncInterface;
import org.apache.pig.impl.util.StorageUtil;

/** Piggybank's MultiStorage. */
final class MultiStorageFormat {
  private MultiStorageFormat() {}

  /** By name, since a script may register a piggybank of its own. */
  static boolean is(StoreFuncInterface storer) {
    return storer.getClass().getName().equals("org.apache.pig.piggybank.storage.MultiStorage");
  }

  /** The arguments are an unused path, the keys, compression, separator and removal of keys. */
  static Sink sink(Store store) {
    List<String> arguments = store.arguments();
    List<Integer> keys = Stream.of(arguments.get(1).split(",")).map(Integer::valueOf).toList();
    if (keys.isEmpty() || Collections.min(keys) < 0) {
      throw new SquabException(
          "MultiStorage needs positions of fields, not " + SquabException.quote(arguments.get(1)));
    }
    String codec =
        switch (store.argument(2, "none").toLowerCase(Locale.ROOT)) {
          case "gz" -> Store.GZIP;
          case "bz", "bz2" -> Store.BZIP2;
          default -> store.hadoopCodec(Store.GZIP);
        };
    boolean withoutKeys = Boolean.parseBoolean(store.argument(4, "false"));
    EncodingSink files =
        new TextSink(
            new FileOutput(store.location(), false),
            TextStyle.separated(StorageUtil.parseFieldDel(store.argument(3, "\\t"))),
            store.ragged() || withoutKeys,
            codec);
    return new KeyedSink(
        withoutKeys ? new KeylessSink(files, Set.copyOf(keys), store.ragged()) : files,
        keys,
        store.ragged(),
        new Naming(NumberFormat.getInstance()));
  }

  /** A folder for each field of the key, and in the last a file such as {@code a-b-0,007}. */
  private static final class Naming implements KeyedSink.Naming {
    private static final long serialVersionUID = 1L;
    private static final int PART_DIGITS = 4;

    private final NumberFormat partNumbers;

    Naming(NumberFormat partNumbers) {
      this.partNumbers = partNumbers;
      partNumbers.setMinimumIntegerDigits(PART_DIGITS);
    }

    @Override
    public synchronized String path(Tuple key, Sink.Part part, String extension) {
      StringBuilder folders = new StringBuilder();
      StringBuilder file = new StringBuilder();
      for (int i = 0; i < key.size(); i++) {
        String name = String.valueOf(PigValues.toPig(key.get(i))).replace('/', '-');
        folders.append(name).append(extension).append('/');
        file.append(name).append('-');
      }
      return folders.append(file).append(partNumbers.format(part.number())) + extension;
    }
  }
}
