package dev.squab.cluster;

import org.jspecify.annotations.Nullable;

/** A cluster cannot be reached or used. The message tells the user why. */
public final class ClusterException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public ClusterException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
