package dev.squab.io;

import dev.squab.task.Secrets;

/** The locations of sources and sinks in messages, plans and reports. */
public final class Locations {
  private Locations() {}

  /** One location, or several between commas, without {@code file:} and without passwords. */
  public static String display(String location) {
    return Secrets.hideInAddresses(location.replaceAll("(^|,)file:(//(?=/))?", "$1"));
  }
}
