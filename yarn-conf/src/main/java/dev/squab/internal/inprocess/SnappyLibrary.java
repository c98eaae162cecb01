package dev.squab.internal.inprocess;

import dev.squab.internal.session.ScratchFolder;
import org.apache.hadoop.conf.Configuration;
import org.xerial.snappy.Snappy;
import org.xerial.snappy.SnappyLoader;

/**
 * Tez needs Snappy, which unpacks its native library into the temporary folder and leaves it there
 * if the JVM is killed. Here the file lasts only until it is loaded.
 */
final class SnappyLibrary {
  private SnappyLibrary() {}

  static synchronized void load() {
    if (System.getProperty(SnappyLoader.KEY_SNAPPY_TEMPDIR) != null
        || System.getProperty(SnappyLoader.KEY_SNAPPY_LIB_PATH) != null) {
      return;
    }
    try (ScratchFolder folder = new ScratchFolder(new Configuration(false))) {
      System.setProperty(SnappyLoader.KEY_SNAPPY_TEMPDIR, folder.path().toString());
      var unused = Snappy.maxCompressedLength(0);
    } finally {
      System.clearProperty(SnappyLoader.KEY_SNAPPY_TEMPDIR);
    }
  }
}
