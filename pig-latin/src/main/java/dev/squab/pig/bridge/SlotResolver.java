package dev.squab.pig.bridge;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;
import org.apache.pig.impl.PigContext;
import org.jspecify.annotations.Nullable;

/**
 * Makes Pig find classes by name in one thread's {@link ClassSlot}. Pig's loader is global, but it
 * first asks a cache that belongs to the thread, and this stands in for that cache.
 */
final class SlotResolver extends HashMap<String, Class<?>> {
  private static final long serialVersionUID = 1L;

  private final transient ClassLoader loader;

  private SlotResolver(ClassLoader loader) {
    this.loader = loader;
  }

  static void install(ClassLoader loader) {
    cache().set(new SlotResolver(loader));
  }

  static void remove() {
    cache().remove();
  }

  @Override
  public @Nullable Class<?> get(Object name) {
    Class<?> known = super.get(name);
    return known != null ? known : resolve((String) name);
  }

  private @Nullable Class<?> resolve(String name) {
    for (String prefix : PigContext.getPackageImportList()) {
      try {
        Class<?> found = Class.forName(prefix + name, true, loader);
        put(name, found);
        return found;
      } catch (ClassNotFoundException e) {
        // The next prefix may have it; after the last, Pig reports the failure.
      }
    }
    return null;
  }

  @SuppressWarnings("unchecked") // Reflection loses the field's type arguments.
  private static ThreadLocal<Map<String, Class<?>>> cache() {
    try {
      Field field = PigContext.class.getDeclaredField("classCache");
      field.setAccessible(true);
      return (ThreadLocal<Map<String, Class<?>>>) field.get(null);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("this is not the Pig that Squab was built for", e);
    }
  }
}
