package dev.squab.pig.bridge;

import java.util.List;
import java.util.Properties;

/**
 * Chooses the factories of Pig's tuples and bags, which Pig looks up once, in system properties.
 */
public final class Factories {
  private static final String BAGS = "pig.data.bag.factory.name";
  private static final String BAGS_JAR = "pig.data.bag.factory.jar";
  private static final List<String> KEYS =
      List.of(BAGS, BAGS_JAR, "pig.data.tuple.factory.name", "pig.data.tuple.factory.jar");

  private static final String QUICK_BAGS = QuickBagFactory.class.getName();

  private Factories() {}

  /** Call this before any function is loaded. The JVM's own properties come first. */
  public static void choose(Properties settings) {
    for (String key : KEYS) {
      if (settings.getProperty(key) != null) {
        System.getProperties().putIfAbsent(key, settings.getProperty(key));
      }
    }
    if (System.getProperties().putIfAbsent(BAGS, QUICK_BAGS) == null) {
      // Pig ignores the name without a jar.
      System.setProperty(BAGS_JAR, ClassSlot.locationOf(Factories.class));
    }
  }

  static boolean usersMakeBags() {
    return !System.getProperty(BAGS, QUICK_BAGS).equals(QUICK_BAGS);
  }
}
