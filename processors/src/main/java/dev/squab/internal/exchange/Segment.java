package dev.squab.internal.exchange;

import dev.squab.internal.record.ByteWriter;
import dev.squab.internal.record.RowBuffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/**
 * A partition of a shuffle file, or a piece of its sorted run.
 *
 * @param firstKey the start of a run's first key here; empty in a partition
 */
record Segment(long start, long end, byte[] firstKey) {
  long bytes() {
    return end - start;
  }

  static RowBuffer encode(List<Segment> segments) {
    RowBuffer directory = new RowBuffer();
    for (Segment segment : segments) {
      ByteWriter out = directory.bytes();
      out.putLong(segment.end);
      out.putInt(segment.firstKey.length);
      out.put(segment.firstKey, 0, segment.firstKey.length);
    }
    directory.setContent(directory.size(), segments.size());
    return directory;
  }

  static List<Segment> decode(RowBuffer directory) {
    ByteBuffer in = ByteBuffer.wrap(directory.bytes().array()).order(ByteOrder.LITTLE_ENDIAN);
    List<Segment> segments = new ArrayList<>();
    for (long start = 0; segments.size() < directory.rows(); ) {
      long end = in.getLong();
      byte[] firstKey = new byte[in.getInt()];
      in.get(firstKey);
      segments.add(new Segment(start, end, firstKey));
      start = end;
    }
    return segments;
  }
}
