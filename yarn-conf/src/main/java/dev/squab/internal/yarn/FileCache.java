package dev.squab.internal.yarn;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.UUID;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;

/** Uploads each content once. NodeManagers in turn download each uploaded file once. */
record FileCache(ClusterFolder folder) {
  private static final Duration KEPT_UNUSED = Duration.ofDays(30);

  /** Returns the cached copy, which is named {@code name}. */
  FileStatus put(Content content, String name) throws IOException {
    FileSystem files = folder.files();
    // Use is recorded on a folder: YARN refuses a file whose time has changed.
    Path entry = new Path(folder.cache(), content.fingerprint());
    Path cached = new Path(entry, name);
    if (!files.exists(cached)) {
      Path upload = new Path(folder.staging(), UUID.randomUUID().toString());
      try (OutputStream stream = new BufferedOutputStream(files.create(upload), 1 << 16)) {
        content.writeTo(stream);
      }
      files.mkdirs(entry, new FsPermission((short) 0700));
      // If another client was first, its copy is as good and the rename does nothing.
      if (files.exists(cached) || !files.rename(upload, cached)) {
        files.delete(upload, false);
      }
      folder.removeUntouched(folder.cache(), KEPT_UNUSED);
    }
    folder.touch(entry);
    return files.getFileStatus(cached);
  }
}
