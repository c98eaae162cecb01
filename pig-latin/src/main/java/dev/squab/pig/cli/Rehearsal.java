package dev.squab.pig.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import org.xerial.snappy.OSInfo;

/**
 * Runs a script that uses most of the language, in the working folder. {@code bin/squab} puts the
 * classes that this loads into its class data archive.
 */
public final class Rehearsal {
  private static final String SCRIPT = "rehearsal.pig";

  private Rehearsal() {}

  public static void main(String[] arguments)
      throws IOException, InterruptedException, ExecutionException {
    unpack(SCRIPT, SCRIPT);
    unpack("rehearsal.py", "rehearsal.py");
    // Tez needs this library, which would otherwise be unpacked and compared at every start.
    String snappy = System.mapLibraryName("snappyjava");
    String platform = OSInfo.getNativeLibFolderPathForCurrentOS();
    unpack("/org/xerial/snappy/native/" + platform + "/" + snappy, "../" + snappy);
    Files.writeString(
        Path.of("rows"),
        """
        ann\t1\t1.5\t[k#v]\t{(a,1),(b,2)}\t2020-01-01T00:00:00Z
        bob\t2\tjunk\t[k#w]\t{(a,3)}\t2020-01-02T00:00:00Z
        """);
    Main.main(new String[] {"-x", "local", "-p", "IN=rows", SCRIPT});
  }

  private static void unpack(String resource, String file) throws IOException {
    try (InputStream bytes = Rehearsal.class.getResourceAsStream(resource)) {
      Files.copy(Objects.requireNonNull(bytes, resource), Path.of(file));
    }
  }
}
