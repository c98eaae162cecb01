package dev.squab.format.text;

import dev.squab.task.Tally;
import dev.squab.task.TaskContext;
import dev.squab.vector.TupleVector;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** See {@link TextFormat#lenientCsv}. */
final class LenientCsv extends TextFormat {
  private static final long serialVersionUID = 1L;

  private final byte separator;
  private final boolean multiline;
  private final byte @Nullable [] header;

  LenientCsv(byte separator, boolean multiline, byte @Nullable [] header) {
    this.separator = separator;
    this.multiline = multiline;
    this.header = header;
  }

  @Override
  boolean divisible() {
    return !multiline;
  }

  @Override
  RowReader open(LineReader lines, Wanted wanted, TaskContext context) {
    return new Reader(lines, wanted, context);
  }

  private final class Reader extends CsvScanner implements RowReader {
    private final Wanted wanted;
    private final TaskContext context;
    private final RowCollector rows;
    private final SeparatorCheck check = new SeparatorCheck();
    private @Nullable Tally unclosed;
    private boolean separated;

    Reader(LineReader lines, Wanted wanted, TaskContext context) {
      super(lines, LenientCsv.this.separator);
      this.wanted = wanted;
      this.context = context;
      this.rows = new RowCollector(wanted, context.batchRows());
    }

    @Override
    public @Nullable TupleVector next() throws IOException {
      int used = wanted.leadingFields();
      while (!rows.isFull() && nextRecord()) {
        if (header != null && Arrays.equals(data, read, end, header, 0, header.length)) {
          continue;
        }
        check.saw(data, read, end - read);
        split(multiline ? Integer.MAX_VALUE : used);
        separated |= width > 1 || read <= end;
        int kept = Math.min(width, used);
        rows.beginRow(kept, end - starts[0]);
        for (int field = 0; field < kept; field++) {
          rows.set(field, this, field);
        }
      }
      TupleVector taken = rows.take();
      if (taken == null && !separated) {
        check.warn(separator, reader, wanted, context);
      }
      return taken;
    }

    @Override
    void finishField() throws IOException {
      while (!isFieldEmpty() && keepDoubledQuote()) {
        keepUntil(separators, QUOTES);
        if (read == end || data[read] == separator) {
          return;
        }
      }
      read++;
      boolean open = true;
      while (true) {
        keepUntil(open ? QUOTES : separators, QUOTES);
        if (read == end && open && multiline) {
          joinNextLine();
        } else if (read == end || data[read] == separator) {
          break;
        } else if (!keepDoubledQuote()) {
          read++;
          open = !open;
          if (open) {
            data[write++] = QUOTE;
          }
        }
      }
      if (open) {
        warnOfOpenQuote();
      }
    }

    private void warnOfOpenQuote() {
      if (unclosed == null) {
        unclosed =
            context.tally(
                wanted.location(), "a quote left open at its line's end; may fields span lines?");
      }
      unclosed.add(() -> Advice.excerpt(data, starts[width], write - starts[width]));
    }
  }
}
