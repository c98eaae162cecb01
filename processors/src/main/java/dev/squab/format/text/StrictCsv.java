package dev.squab.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import dev.squab.builtin.Texts;
import dev.squab.task.SquabException;
import dev.squab.task.TaskContext;
import dev.squab.vector.TupleVector;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** See {@link TextFormat#csv}. */
final class StrictCsv extends TextFormat {
  private static final long serialVersionUID = 1L;

  private final byte separator;
  private final @Nullable List<String> names;

  /** With names, each file has a header, and these are the columns to take from it. */
  StrictCsv(byte separator, @Nullable List<String> names) {
    this.separator = separator;
    this.names = names;
  }

  @Override
  boolean divisible() {
    return false;
  }

  @Override
  RowReader open(LineReader lines, Wanted wanted, TaskContext context) {
    return new Reader(new Scanner(lines, separator), wanted, context);
  }

  /** The quoting of RFC 4180, save that a quote inside an unquoted field is just a character. */
  static final class Scanner extends CsvScanner {
    Scanner(LineReader lines, byte separator) {
      super(lines, separator);
    }

    /** Splits the next record that is not blank, as a spreadsheet's empty rows are. */
    boolean nextFilled() throws IOException {
      while (nextRecord()) {
        if (reader.isUtf16()) {
          throw fault("the file is in UTF-16; save it as UTF-8");
        }
        int first = read;
        while (first < end && (data[first] == separator || data[first] == ' ')) {
          first++;
        }
        if (first < end) {
          split(Integer.MAX_VALUE);
          checkEncoding();
          return true;
        }
      }
      return false;
    }

    private void checkEncoding() {
      if (Texts.isAscii(data, starts[0], end - starts[0])) {
        return;
      }
      for (int field = 0; field < width; field++) {
        if (!Utf8.isWellFormed(data, starts[field], lengths[field])) {
          String text = Advice.excerpt(data, starts[field], lengths[field]);
          throw fault("the text " + SquabException.quote(text) + " is not UTF-8; save the file so");
        }
      }
    }

    /** The fields, without the spaces around them. */
    List<String> names() {
      List<String> found = new ArrayList<>();
      for (int field = 0; field < width; field++) {
        found.add(new String(data, starts[field], lengths[field], UTF_8).strip());
      }
      return found;
    }

    /** Whether a space follows each separator, outside any quotes, as in a typed header. */
    boolean isSpaced() {
      for (int field = 1; field < width; field++) {
        int fieldEnd = field + 1 < width ? starts[field + 1] - 1 : end;
        boolean quoted = starts[field] + lengths[field] < fieldEnd;
        if (quoted || lengths[field] == 0 || data[starts[field]] != ' ') {
          return false;
        }
      }
      return true;
    }

    String likelySeparator() {
      return width > 1 ? "" : Advice.likelySeparator(separator, names().get(0).replace(" ", ""));
    }

    @Override
    void finishField() throws IOException {
      if (!isFieldEmpty()) {
        keepUntil(separators, separators);
        return;
      }
      read++;
      while (true) {
        keepUntil(QUOTES, QUOTES);
        if (read == end) {
          joinNextLine();
        } else if (!keepDoubledQuote()) {
          break;
        }
      }
      if (++read < end && data[read] != separator) {
        String rest = Advice.excerpt(data, read, end - read);
        throw fault(
            "a closing quote is followed by %s and not by %s%s"
                .formatted(
                    SquabException.quote(rest),
                    Advice.quote(separator),
                    Advice.likelySeparator(separator, rest.substring(0, 1))));
      }
    }
  }

  private final class Reader implements RowReader {
    private final Scanner scanner;
    private final RowCollector rows;
    private int width;

    /** Where in a record each of the header's wanted names is; null without a header. */
    private int @Nullable [] places;

    Reader(Scanner scanner, Wanted wanted, TaskContext context) {
      this.scanner = scanner;
      this.rows = new RowCollector(wanted, context.batchRows());
      this.width = wanted.declared();
    }

    @Override
    public @Nullable TupleVector next() throws IOException {
      if (names != null && places == null && scanner.nextFilled()) {
        places = findInHeader(names);
        width = scanner.width;
        scanner.spaced = scanner.isSpaced();
      }
      while (!rows.isFull() && scanner.nextFilled()) {
        if (width != Wanted.UNKNOWN && scanner.width != width) {
          throw scanner.fault(
              "found %d fields where %s %d%s"
                  .formatted(
                      scanner.width,
                      names == null ? "the schema has" : "the header, its first row, has",
                      width,
                      scanner.likelySeparator()));
        }
        int count = places == null ? scanner.width : places.length;
        rows.beginRow(count, scanner.end - scanner.starts[0]);
        for (int field = 0; field < count; field++) {
          int index = places == null ? field : places[field];
          if (scanner.lengths[index] > 0) {
            rows.set(field, scanner, index);
          }
        }
      }
      return rows.take();
    }

    private int[] findInHeader(List<String> wantedNames) {
      List<String> header = scanner.names();
      int[] found = new int[wantedNames.size()];
      for (int i = 0; i < found.length; i++) {
        String name = wantedNames.get(i);
        List<String> spelled =
            header.contains(name)
                ? header
                : header.stream().map(each -> each.equalsIgnoreCase(name) ? name : each).toList();
        found[i] = spelled.indexOf(name);
        if (found[i] < 0 || found[i] != spelled.lastIndexOf(name)) {
          throw scanner.fault(
              "the first row should be a header with one column %s, but has %s%s"
                  .formatted(
                      SquabException.quote(name),
                      SquabException.quote(header),
                      scanner.likelySeparator()));
        }
      }
      return found;
    }
  }
}
