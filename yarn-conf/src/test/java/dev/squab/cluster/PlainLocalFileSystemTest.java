package dev.squab.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlainLocalFileSystemTest {
  @TempDir File folder;

  private static FileSystem plain() throws IOException {
    Configuration configuration = new Configuration(false);
    PlainLocalFileSystem.install(configuration);
    return FileSystem.getLocal(configuration);
  }

  @Test
  void singleBytesKeepTheirPlacesAcrossBuffers() throws IOException {
    Path file = new Path(folder.getPath(), "numbers");
    try (FSDataOutputStream out = plain().create(file, true, 7)) {
      for (int i = 0; i < 100; i++) {
        assertThat(out.getPos()).isEqualTo(4L * i);
        out.writeInt(-i);
      }
    }
    try (FSDataInputStream in = plain().open(file, 7)) {
      for (int i : new int[] {0, 1, 2, 50, 49, 51, 99}) {
        in.seek(4L * i);
        assertThat(in.readInt()).isEqualTo(-i);
        assertThat(in.getPos()).isEqualTo(4L * i + 4);
      }
      assertThat(in.read()).isEqualTo(-1);
    }
  }

  @Test
  void writesNoChecksumsAndDescribesFilesAsHadoopDoes() throws IOException {
    FileSystem stock = FileSystem.getLocal(new Configuration(false));
    Path file = new Path(folder.getPath(), "a b/part");
    try (OutputStream stream = plain().create(file)) {
      stream.write(new byte[] {1, 2, 3});
    }
    plain().setPermission(file, new FsPermission((short) 0641));

    assertThat(new File(folder, "a b").list()).containsExactly("part");
    try (InputStream stream = plain().open(file)) {
      assertThat(stream.readAllBytes()).containsExactly(1, 2, 3);
    }
    FileStatus status = plain().listStatus(file.getParent())[0];
    assertThat(status.getPermission()).hasToString("rw-r----x");
    assertThat(status)
        .extracting(FileStatus::getPath, FileStatus::getLen, FileStatus::getOwner)
        .containsExactly(stock.makeQualified(file), 3L, stock.getFileStatus(file).getOwner());
    assertThatThrownBy(() -> plain().getFileStatus(new Path(file, "below")))
        .isInstanceOf(FileNotFoundException.class);
  }
}
