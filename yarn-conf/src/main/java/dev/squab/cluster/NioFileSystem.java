package dev.squab.cluster;

import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.EnumSet;
import java.util.Set;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.jspecify.annotations.Nullable;

/** Answers through java.nio what Hadoop would ask of chmod, ls and readlink. */
final class NioFileSystem extends RawLocalFileSystem {
  private static final int OWNER_READ_BIT = 0400;

  @Override
  public String getScheme() {
    return "file";
  }

  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    PosixFileAttributes attributes;
    try {
      attributes = Files.readAttributes(pathToFile(path).toPath(), PosixFileAttributes.class);
    } catch (FileSystemException e) {
      if (e instanceof java.nio.file.AccessDeniedException) {
        throw new IOException("Permission denied: " + path, e);
      }
      throw new FileNotFoundException("File " + path + " does not exist");
    }
    int mode = 0;
    for (PosixFilePermission permission : attributes.permissions()) {
      mode |= bit(permission);
    }
    return new FileStatus(
        attributes.size(),
        attributes.isDirectory(),
        1,
        getDefaultBlockSize(path),
        attributes.lastModifiedTime().toMillis(),
        attributes.lastAccessTime().toMillis(),
        new FsPermission((short) mode),
        attributes.owner().getName(),
        attributes.group().getName(),
        makeQualified(path));
  }

  @Override
  public FileStatus getFileLinkStatus(Path path) throws IOException {
    return Files.isSymbolicLink(pathToFile(path).toPath())
        ? super.getFileLinkStatus(path)
        : getFileStatus(path);
  }

  @Override
  public FileStatus[] listStatus(Path path) throws IOException {
    return pathToFile(path).isDirectory()
        ? super.listStatus(path)
        : new FileStatus[] {getFileStatus(path)};
  }

  @Override
  public void setPermission(Path path, FsPermission permission) throws IOException {
    if (permission.getStickyBit()) {
      super.setPermission(path, permission);
      return;
    }
    Set<PosixFilePermission> granted = EnumSet.noneOf(PosixFilePermission.class);
    for (PosixFilePermission candidate : PosixFilePermission.values()) {
      if ((permission.toShort() & bit(candidate)) != 0) {
        granted.add(candidate);
      }
    }
    Files.setPosixFilePermissions(pathToFile(path).toPath(), granted);
  }

  @Override
  protected OutputStream createOutputStreamWithMode(
      Path path, boolean append, @Nullable FsPermission permission) throws IOException {
    OutputStream stream = new FileOutputStream(pathToFile(path), append);
    try {
      if (permission != null) {
        setPermission(path, permission.applyUMask(FsPermission.getUMask(getConf())));
      }
    } catch (IOException e) {
      stream.close();
      throw e;
    }
    return stream;
  }

  private static int bit(PosixFilePermission permission) {
    return OWNER_READ_BIT >> permission.ordinal();
  }
}
