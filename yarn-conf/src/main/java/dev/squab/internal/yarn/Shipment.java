package dev.squab.internal.yarn;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.squab.cluster.Attachments;
import dev.squab.cluster.ClusterException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.yarn.api.records.LocalResource;
import org.apache.hadoop.yarn.api.records.LocalResourceType;
import org.apache.hadoop.yarn.api.records.LocalResourceVisibility;
import org.apache.hadoop.yarn.api.records.URL;
import org.apache.tez.dag.api.DAG;
import org.apache.tez.dag.api.TezConstants;
import org.apache.tez.dag.api.Vertex;

/** Gets a DAG's attachments into its containers. */
record Shipment(FileCache cache, Configuration configuration) {
  /** NodeManagers write names into a shell script, between double quotes. */
  private static final Pattern UNSAFE_IN_NAME = Pattern.compile("[\"$`\\\\/\\p{Cntrl}]");

  void attach(DAG dag, Attachments attachments) throws IOException {
    SortedMap<String, LocalResource> resources = new TreeMap<>();
    // The user's jars follow Squab's, in the order given, as they do in this process.
    StringBuilder classPath = new StringBuilder("$PWD/" + TezConstants.TEZ_TAR_LR_NAME + "/*");
    for (URI jar : attachments.jars()) {
      String name = "squab-attached-" + resources.size() + ".jar";
      resources.put(name, resource(jar, false));
      classPath.append(":$PWD/").append(name);
    }
    for (Map.Entry<String, URI> file : attachments.files().entrySet()) {
      if (UNSAFE_IN_NAME.matcher(file.getKey()).find()) {
        throw new ClusterException(
            "Cannot ship a file under the name '%s': it may not hold any of \" $ ` \\ /"
                .formatted(file.getKey()),
            null);
      }
      resources.put(file.getKey(), resource(file.getValue(), true));
    }
    // A container is reused only for the same environment, so never with stale code or files.
    Map<String, String> environment =
        Map.of(
            "CLASSPATH",
            classPath.toString(),
            "SQUAB_ATTACHMENTS",
            Hashing.murmur3_128().hashString(resources.toString(), UTF_8).toString());
    dag.addTaskLocalFiles(resources);
    dag.addURIsForCredentials(attachments.accessed());
    for (Vertex vertex : dag.getVertices()) {
      vertex.setTaskEnvironment(environment);
    }
  }

  private LocalResource resource(URI source, boolean unpackFolder) throws IOException {
    if (source.getScheme() != null && !source.getScheme().equals("file")) {
      Path path = new Path(source);
      FileStatus status = path.getFileSystem(configuration).getFileStatus(path);
      return resource(status, LocalResourceType.FILE, LocalResourceVisibility.APPLICATION);
    }
    java.nio.file.Path local = java.nio.file.Path.of(source.getPath());
    if (!Files.exists(local)) {
      throw new FileNotFoundException(local + " does not exist");
    }
    boolean unpack = unpackFolder && Files.isDirectory(local);
    return resource(
        cache.put(Content.of(local), unpack ? "folder.zip" : "file"),
        unpack ? LocalResourceType.ARCHIVE : LocalResourceType.FILE,
        LocalResourceVisibility.PRIVATE);
  }

  private static LocalResource resource(
      FileStatus status, LocalResourceType type, LocalResourceVisibility visibility) {
    return LocalResource.newInstance(
        URL.fromPath(status.getPath()),
        type,
        visibility,
        status.getLen(),
        status.getModificationTime());
  }
}
