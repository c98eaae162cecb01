package dev.squab.internal.session;

import java.util.concurrent.ThreadFactory;

/** Makes threads that never keep the JVM alive, and neither do the threads that they start. */
public record Daemons(String name, ClassLoader contextLoader) implements ThreadFactory {
  public Daemons(String name) {
    this(name, Daemons.class.getClassLoader());
  }

  @Override
  public Thread newThread(Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    thread.setContextClassLoader(contextLoader);
    return thread;
  }
}
