package dev.squab.pig.bridge;

import java.io.IOException;
import java.io.InputStream;
import java.net.URLClassLoader;
import java.security.CodeSource;
import java.sql.Driver;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import org.apache.pig.impl.PigContext;

/**
 * One running task's set of the user's classes. On a cluster no two tasks share a JVM at once, so
 * functions keep unguarded state in static fields. Here the first task gets the classes themselves
 * and each one beside it gets copies, which later tasks reuse along with their compiled code.
 */
final class ClassSlot implements AutoCloseable {
  /** Pig's hosts for scripts keep a script's global variables in static fields. */
  private static final String SCRIPT_HOSTS = "org.apache.pig.scripting.";

  private static final String JDBC_DRIVERS = "META-INF/services/java.sql.Driver";

  // Classes belong to the JVM, so the record of which are in use has to as well.
  private static final Set<ClassLoader> BUSY = new HashSet<>();
  private static final List<Copier> IDLE = new ArrayList<>();

  private final ClassLoader loader;

  private ClassSlot(ClassLoader loader) {
    this.loader = loader;
  }

  /**
   * Takes a slot until it is closed.
   *
   * @param locations the jars and folders on the JVM's own class path that hold user's code
   */
  static synchronized ClassSlot take(Set<String> locations) {
    ClassLoader originals = PigContext.getClassLoader();
    if (BUSY.add(originals)) {
      return new ClassSlot(originals);
    }
    IDLE.removeIf(idle -> idle.getParent() != originals || !idle.locations.equals(locations));
    return new ClassSlot(IDLE.isEmpty() ? newCopier(originals, locations) : IDLE.remove(0));
  }

  private static Copier newCopier(ClassLoader originals, Set<String> locations) {
    Copier copier = new Copier(originals, locations);
    // JDBC looks for drivers in only one loader, and hides them from the classes of any other.
    if (originals instanceof URLClassLoader jars && jars.findResource(JDBC_DRIVERS) != null) {
      for (ClassLoader loader : List.of(originals, copier)) {
        try {
          ServiceLoader.load(Driver.class, loader).forEach(driver -> {});
        } catch (ServiceConfigurationError e) {
          // A broken driver matters only to the function that asks for it.
        }
      }
    }
    return copier;
  }

  /** The jar or folder that a class came from; empty for the JDK's. */
  static String locationOf(Class<?> type) {
    CodeSource source = type.getProtectionDomain().getCodeSource();
    return source == null || source.getLocation() == null ? "" : source.getLocation().toString();
  }

  ClassLoader loader() {
    return loader;
  }

  @Override
  public void close() {
    synchronized (ClassSlot.class) {
      if (loader instanceof Copier copier) {
        IDLE.add(copier);
      } else {
        BUSY.remove(loader);
      }
    }
  }

  /** Defines the user's classes anew, and shares all others with its parent. */
  private static final class Copier extends ClassLoader {
    private final Set<String> locations;

    Copier(ClassLoader originals, Set<String> locations) {
      super(originals);
      this.locations = locations;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      Class<?> original = getParent().loadClass(name);
      boolean registered = original.getClassLoader() == getParent();
      return registered || name.startsWith(SCRIPT_HOSTS) || locations.contains(locationOf(original))
          ? copy(original)
          : original;
    }

    private Class<?> copy(Class<?> original) throws ClassNotFoundException {
      String name = original.getName();
      try (InputStream file =
          original.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
        if (file == null) {
          return original;
        }
        byte[] code = file.readAllBytes();
        return defineClass(name, code, 0, code.length, original.getProtectionDomain());
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }
}
