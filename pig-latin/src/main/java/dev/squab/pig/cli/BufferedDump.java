package dev.squab.pig.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.PrintStream;
import java.util.Iterator;
import org.apache.pig.data.Tuple;

/** The rows of a DUMP. Grunt prints each to stdout, which is buffered until they end. */
final class BufferedDump implements Iterator<Tuple> {
  private static final int BUFFER_BYTES = 1 << 16;

  private final Iterator<Tuple> rows;
  private final PrintStream direct = System.out;
  private final PrintStream buffered =
      new PrintStream(new BufferedOutputStream(direct, BUFFER_BYTES), false, UTF_8);

  BufferedDump(Iterator<Tuple> rows) {
    this.rows = rows;
    System.setOut(buffered);
  }

  @Override
  public boolean hasNext() {
    boolean more = false;
    try {
      more = rows.hasNext();
      return more;
    } finally {
      if (!more) {
        buffered.flush();
        System.setOut(direct);
      }
    }
  }

  @Override
  public Tuple next() {
    return rows.next();
  }
}
