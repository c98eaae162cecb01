package dev.squab.internal.memory;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** One task attempt's private folder, and the files that it has open. Closing removes them all. */
public final class Scratch implements Closeable {
  private final Path parent;
  private final List<FileChannel> channels = new ArrayList<>();
  private int nextSweep = 64;
  private @Nullable Path folder;
  private int files;

  public Scratch(Path parent) {
    this.parent = parent;
  }

  /** Made on first use, since most tasks need none. */
  public Path folder() throws IOException {
    if (folder == null) {
      folder = Files.createTempDirectory(Files.createDirectories(parent), "scratch");
    }
    return folder;
  }

  /** An empty file that vanishes when it is closed, or when the process dies. */
  public FileChannel newFile() throws IOException {
    return track(
        FileChannel.open(
            folder().resolve("spill-" + files++),
            StandardOpenOption.CREATE_NEW,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE));
  }

  public FileChannel openForReading(Path file) throws IOException {
    return track(FileChannel.open(file));
  }

  @Override
  public void close() throws IOException {
    for (FileChannel channel : channels) {
      channel.close();
    }
    if (folder != null) {
      PathUtils.deleteDirectory(folder);
    }
  }

  private FileChannel track(FileChannel channel) {
    if (channels.size() >= nextSweep) {
      channels.removeIf(known -> !known.isOpen());
      nextSweep = 2 * channels.size() + 64;
    }
    channels.add(channel);
    return channel;
  }
}
