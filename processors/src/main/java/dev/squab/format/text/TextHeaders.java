package dev.squab.format.text;

import dev.squab.format.FileInput;
import dev.squab.format.FileSplit;
import dev.squab.io.Split;
import dev.squab.task.SquabException;
import dev.squab.task.StandaloneContext;
import dev.squab.value.Bytes;
import dev.squab.vector.BytesVector;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;

/** Reads the start of an input on the client, for a plan that depends on it. */
public final class TextHeaders {
  private TextHeaders() {}

  /** The first line of the first file that has any. */
  public static Optional<Bytes> firstLine(String location, Configuration configuration)
      throws IOException {
    for (Split file : Codecs.list(new FileInput(location), configuration, false)) {
      try (LineReader reader = open(file, configuration)) {
        BytesVector lines = reader.next();
        if (lines != null) {
          return Optional.ofNullable((Bytes) lines.get(0));
        }
      }
    }
    return Optional.empty();
  }

  /** The names in the first header of some CSV files. */
  public static List<String> csvNames(String location, byte separator, Configuration configuration)
      throws IOException {
    for (Split file : Codecs.list(new FileInput(location), configuration, false)) {
      try (LineReader reader = open(file, configuration)) {
        StrictCsv.Scanner scanner = new StrictCsv.Scanner(reader, separator);
        if (scanner.nextFilled()) {
          if (!scanner.likelySeparator().isEmpty()) {
            throw scanner.fault(
                "the header has no " + Advice.quote(separator) + scanner.likelySeparator());
          }
          return scanner.names();
        }
      }
    }
    throw new SquabException("the input " + location + " is empty, so it has no header");
  }

  private static LineReader open(Split file, Configuration configuration) throws IOException {
    return new LineReader((FileSplit) file, new StandaloneContext(configuration, Path.of(".")));
  }
}
