package dev.squab.pig.storage;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Set;

/** Reads off an instance of one of Pig's storage classes how it would behave. */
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
