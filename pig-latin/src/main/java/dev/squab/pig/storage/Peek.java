package dev.squab.pig.storage;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.Set;
import org.apache.pig.impl.PigContext;

/** Looks into what Pig keeps private. */
final class Peek {
  private Peek() {}

  /** What the constructors made of their arguments, which Pig keeps private. */
  static <T> T field(Object instance, Class<?> owner, String name, Class<T> type) {
    try {
      Field field = owner.getDeclaredField(name);
      field.setAccessible(true);
      return type.cast(field.get(instance));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(owner.getName() + " lacks the field " + name, e);
    }
  }

  /** The classes that Pig has found for names on this thread, where it looks before all else. */
  @SuppressWarnings("unchecked") // That is the method's type.
  static Map<String, Class<?>> resolvedClasses() {
    try {
      Method cache = PigContext.class.getDeclaredMethod("getClassCache");
      cache.setAccessible(true);
      return (Map<String, Class<?>>) cache.invoke(null);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Pig's cache of classes is out of reach", e);
    }
  }

  /** Whether a class between the instance's and the base declares a method of one of the names. */
  static boolean overrides(Object instance, Class<?> base, Set<String> names) {
    for (Class<?> type = instance.getClass(); type != base; type = type.getSuperclass()) {
      for (Method method : type.getDeclaredMethods()) {
        if (names.contains(method.getName())) {
          return true;
        }
      }
    }
    return false;
  }
}
