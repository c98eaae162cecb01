package dev.squab.pig.stream;

import dev.squab.task.SquabException;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.impl.streaming.StreamingCommand;
import org.jspecify.annotations.Nullable;

/**
 * What a STREAM statement runs.
 *
 * @param line the command as the user wrote it, for bash
 * @param secondaryOutputs further files that it writes, which are kept beside the stored rows
 * @param files what it expects in its working folder, by name there
 * @param logFolder where under {@code _logs} its standard error is kept; null for nowhere
 * @param loggedTasks how many tasks keep it
 */
public record Command(
    String line,
    Handle input,
    Handle output,
    List<String> secondaryOutputs,
    Map<String, URI> files,
    @Nullable String logFolder,
    int loggedTasks)
    implements Serializable {
  public static Command of(StreamingCommand command, Configuration configuration)
      throws IOException {
    Handle output = Handle.of(command.getOutputSpec());
    List<String> secondary =
        command.getHandleSpecs(StreamingCommand.Handle.OUTPUT).stream()
            .skip(1)
            .map(StreamingCommand.HandleSpec::getName)
            .toList();
    return new Command(
        String.join(" ", command.getCommandArgs()),
        Handle.of(command.getInputSpec()),
        output,
        secondary,
        files(command, configuration),
        command.getPersistStderr() ? command.getLogDir() : null,
        command.getLogFilesLimit());
  }

  /** The files that the command or Squab writes in the working folder. */
  List<String> writtenFiles() {
    return Stream.concat(
            Stream.of(input, output).filter(Handle::isFile).map(Handle::name),
            secondaryOutputs.stream())
        .toList();
  }

  private static Map<String, URI> files(StreamingCommand command, Configuration configuration)
      throws IOException {
    Map<String, URI> files = new TreeMap<>();
    for (String shipped : command.getShipFiles() ? command.getShipSpecs() : List.<String>of()) {
      File file = new File(shipped).getAbsoluteFile();
      files.put(file.getName(), file.toURI());
    }
    for (String cached : command.getCacheSpecs()) {
      URI place = URI.create(cached);
      org.apache.hadoop.fs.Path path =
          new org.apache.hadoop.fs.Path(place.getScheme(), place.getAuthority(), place.getPath());
      String name = place.getFragment() == null ? path.getName() : place.getFragment();
      if (name.contains("/")) {
        throw new SquabException(SquabException.quote(name) + " is not a plain name for " + path);
      }
      files.put(name, path.getFileSystem(configuration).makeQualified(path).toUri());
    }
    return files;
  }
}
