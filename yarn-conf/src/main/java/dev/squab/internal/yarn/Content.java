package dev.squab.internal.yarn;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.io.CountingOutputStream;
import dev.squab.cluster.ClusterException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Bytes to ship, which can be named before they are put together. */
interface Content {
  int MAXIMUM_FOLDER_FILES = 100_000;

  void writeTo(OutputStream stream) throws IOException;

  /**
   * Equal for equal content. Two different checksums stand in for a cryptographic hash, which would
   * add a second to every start; nobody else can write where these names are trusted.
   */
  default String fingerprint() throws IOException {
    CRC32 first = new CRC32();
    CRC32C second = new CRC32C();
    CountingOutputStream sink =
        new CountingOutputStream(
            new CheckedOutputStream(
                new CheckedOutputStream(OutputStream.nullOutputStream(), first), second));
    writeTo(sink);
    return Long.toHexString(first.getValue() << 32 | second.getValue()) + "-" + sink.getCount();
  }

  /** A file as it is, or a folder as a zip archive. */
  static Content of(Path path) throws IOException {
    if (!Files.isDirectory(path)) {
      return file(path);
    }
    List<Path> files;
    try (Stream<Path> walk = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
      files = walk.filter(Files::isRegularFile).limit(MAXIMUM_FOLDER_FILES + 1).toList();
    }
    if (files.size() > MAXIMUM_FOLDER_FILES) {
      throw new ClusterException(
          "Cannot ship " + path + ": it holds more than " + MAXIMUM_FOLDER_FILES + " files", null);
    }
    SortedMap<String, Content> entries = new TreeMap<>();
    for (Path file : files) {
      entries.put(path.relativize(file).toString(), file(file));
    }
    return new Zip(entries);
  }

  private static Content file(Path path) {
    return stream -> {
      try (InputStream source = Files.newInputStream(path)) {
        source.transferTo(stream);
      }
    };
  }

  /** An archive, not compressed: most of what goes in is compressed already. */
  record Zip(SortedMap<String, Content> entries) implements Content {
    @Override
    public void writeTo(OutputStream stream) throws IOException {
      ZipOutputStream zip = new ZipOutputStream(stream);
      zip.setLevel(Deflater.NO_COMPRESSION);
      for (Map.Entry<String, Content> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        entry.getValue().writeTo(zip);
      }
      zip.finish();
    }

    @Override
    public String fingerprint() throws IOException {
      Hasher hasher = Hashing.murmur3_128().newHasher();
      for (Map.Entry<String, Content> entry : entries.entrySet()) {
        hasher.putString(entry.getKey() + "\0" + entry.getValue().fingerprint() + "\0", UTF_8);
      }
      return hasher.hash().toString();
    }
  }
}
