package dev.squab.internal.yarn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.squab.cluster.Attachments;
import dev.squab.cluster.PlainLocalFileSystem;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.tez.dag.api.DAG;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShippingTest {
  @TempDir Path work;

  private Configuration configuration() {
    Configuration configuration = new Configuration(false);
    PlainLocalFileSystem.install(configuration);
    configuration.set("squab.yarn.dir", work.resolve("home").toUri().toString());
    return configuration;
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(work.resolve(name).getParent());
    return Files.writeString(work.resolve(name), text);
  }

  @Test
  void uploadsEachContentOnceWhateverItsPlaceOrTime() throws IOException {
    try (ClusterFolder folder = ClusterFolder.open(configuration())) {
      FileCache cache = new FileCache(folder);
      FileStatus first = cache.put(Content.of(write("a/X.class", "one").getParent()), "file");
      Files.setLastModifiedTime(Path.of(first.getPath().toUri()), FileTime.fromMillis(1000));

      FileStatus same = cache.put(Content.of(write("b/X.class", "one").getParent()), "file");
      FileStatus changed = cache.put(Content.of(write("a/X.class", "two").getParent()), "file");

      assertThat(same.getPath()).isEqualTo(first.getPath());
      assertThat(same.getModificationTime()).isEqualTo(1000);
      assertThat(changed.getPath()).isNotEqualTo(first.getPath());
    }
    assertThat(work.resolve("home/clients")).isEmptyDirectory();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(work.resolve("home"))))
        .isEqualTo("rwx------");
  }

  @Test
  void refusesAFolderThatOthersCanWrite() throws IOException {
    Files.setPosixFilePermissions(
        Files.createDirectory(work.resolve("home")), PosixFilePermissions.fromString("rwxrwx---"));
    assertThatThrownBy(() -> ClusterFolder.open(configuration()))
        .hasMessageContainingAll("rwxrwx---", "squab.yarn.dir");
  }

  @Test
  void sweepsTheFoldersOfKilledClientsOnly() throws IOException {
    Path killed = write("home/clients/killed/data", "").getParent();
    Files.setLastModifiedTime(killed, FileTime.fromMillis(1000));
    write("home/clients/live/data", "");
    try (ClusterFolder folder = ClusterFolder.open(configuration())) {
      folder.sweepAbandoned();
    }
    assertThat(work.resolve("home/clients").toFile().list()).containsExactly("live");
  }

  @Test
  void shipsTheClassPathInOrderWithoutTheSettingsFolder() throws IOException {
    write("conf/core-site.xml", "");
    URL[] classPath = {
      write("z/A.class", "").getParent().toUri().toURL(),
      write("conf/user.keytab", "").getParent().toUri().toURL(),
      write("a b.jar", "").toUri().toURL(),
      work.resolve("absent.jar").toUri().toURL()
    };
    Path archive = work.resolve("runtime.zip");
    try (URLClassLoader loader = new URLClassLoader(classPath, null);
        OutputStream stream = Files.newOutputStream(archive)) {
      RuntimeArchive.of(loader).writeTo(stream);
    }
    try (ZipFile zip = new ZipFile(archive.toFile())) {
      assertThat(Collections.list(zip.entries()))
          .extracting(ZipEntry::getName)
          .containsExactly("classpath.jar", "jars/0-z.jar", "jars/1-ab.jar");
    }
  }

  @Test
  void refusesAFileNameThatAShellWouldExpand() throws IOException {
    Attachments attachments =
        new Attachments(List.of(), Map.of("$HOME", write("f", "").toUri()), List.of());
    try (ClusterFolder folder = ClusterFolder.open(configuration())) {
      Shipment shipment = new Shipment(new FileCache(folder), configuration());
      assertThatThrownBy(() -> shipment.attach(DAG.create("dag"), attachments))
          .hasMessageContaining("Cannot ship a file under the name '$HOME'");
    }
  }
}
