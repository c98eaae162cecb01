package dev.squab.internal.memory;

/**
 * The memory that one task's operators share. Each says what it holds, and spills its own rows when
 * told that this is too much; nobody is asked to spill in the middle of another's work.
 */
public final class MemoryBudget {
  /** Keeps every operator's arrays well inside what an int can index. */
  private static final long MAX_RESERVATION_BYTES = 1L << 30;

  private final long limit;
  private long used;
  private int holders;

  public MemoryBudget(long limit) {
    this.limit = limit;
  }

  public long limit() {
    return limit;
  }

  public Reservation reserve() {
    return new Reservation();
  }

  /** One operator's part of the budget. */
  public final class Reservation {
    private long held;

    private Reservation() {}

    /**
     * Records what the operator holds now, and tells whether it may keep it. Half of an equal share
     * is always granted, so that one operator cannot starve those after it.
     */
    public boolean resize(long bytes) {
      holders += Long.signum(bytes) - Long.signum(held);
      used += bytes - held;
      held = bytes;
      return bytes <= MAX_RESERVATION_BYTES && (used <= limit || 2 * bytes * holders <= limit);
    }

    public void release() {
      resize(0);
    }
  }
}
