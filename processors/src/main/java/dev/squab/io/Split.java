package dev.squab.io;

import java.io.Serializable;
import java.util.List;

/** A piece of a {@link Source}'s input. */
public interface Split extends Serializable {
  /** The file, or another name for messages. */
  String name();

  /** The size as stored, by which work is shared out. */
  long bytes();

  /** Roughly the size once decompressed, by which joins and shuffles are planned. */
  default long expandedBytes() {
    return bytes();
  }

  /** The hosts that hold the data. */
  default List<String> hosts() {
    return List.of();
  }

  /** Cuts this split in two, the first of about the given size; or returns it whole if it can't. */
  default List<Split> cut(long firstBytes) {
    return List.of(this);
  }
}
