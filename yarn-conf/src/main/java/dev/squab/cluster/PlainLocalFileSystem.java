package dev.squab.cluster;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;

/**
 * Hadoop's {@code file:} scheme without child processes and without {@code .crc} files. A full disk
 * is an {@link IOException} here, where Hadoop's own throws an {@link Error}.
 */
public final class PlainLocalFileSystem extends LocalFileSystem {
  /** Called by Hadoop; see {@link #install}. */
  public PlainLocalFileSystem() {
    super(new NioFileSystem());
    setWriteChecksum(false);
  }

  /** Makes this the file system of the {@code file:} paths that {@code configuration} resolves. */
  public static void install(Configuration configuration) {
    configuration.set("fs.file.impl", PlainLocalFileSystem.class.getName());
    // The JVM-wide cache ignores the configuration, and may already hold Hadoop's own.
    configuration.setBoolean("fs.file.impl.disable.cache", true);
  }

  @Override
  public FSDataInputStream open(Path path, int bufferSize) throws IOException {
    return fs.open(path, bufferSize);
  }

  @Override
  public FSDataOutputStream create(
      Path path,
      FsPermission permission,
      boolean overwrite,
      int bufferSize,
      short replication,
      long blockSize,
      Progressable progress)
      throws IOException {
    FSDataOutputStream file =
        super.create(path, permission, overwrite, 1, replication, blockSize, progress);
    return new FSDataOutputStream(new UnlockedBuffer(file, bufferSize), null);
  }
}
