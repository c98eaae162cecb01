package dev.squab.pig.verify;

import dev.squab.task.Origin;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.fs.GlobPattern;
import org.apache.hadoop.fs.Path;
import org.apache.pig.LoadFunc;
import org.jspecify.annotations.Nullable;

/**
 * A scratch folder that stands in for all file systems: each output has its whole path under it.
 */
final class Mirror {
  private final Path workingFolder = new Path("file", null, System.getProperty("user.dir"));
  private final String root;
  private final Map<String, String> names = new LinkedHashMap<>();

  Mirror(String root) {
    this.root = root;
  }

  /** Where a STORE is to write instead. */
  String store(String location) {
    names.put(image(location), location);
    return image(location);
  }

  /** Where the rows of a DUMP are to go. */
  String dump(String alias) {
    String image = root + "/dump/" + names.size();
    names.put(image, "DUMP " + alias);
    return image;
  }

  /** What a LOAD is to read instead, so that it finds what the script has stored. */
  String load(String locations, Origin origin) {
    List<String> redirected = new ArrayList<>();
    for (String location : LoadFunc.getPathStrings(locations)) {
      String image = image(location);
      if (names.keySet().stream().anyMatch(output -> (image + "/").startsWith(output + "/"))) {
        redirected.add(image);
      } else if (touchesOutput(location)) {
        throw Refusal.of("a LOAD of both the script's output and other files", origin);
      } else {
        redirected.add(location);
      }
    }
    return String.join(",", redirected);
  }

  /** Whether a path or glob names one of the outputs so far, a file in one, or a folder above. */
  boolean touchesOutput(String location) {
    String[] pattern = image(location).substring(root.length()).split("/");
    return names.keySet().stream()
        .anyMatch(output -> overlap(pattern, output.substring(root.length()).split("/")));
  }

  /** The script's name for an output, or null if the location is not one of the mirror's. */
  @Nullable String nameOf(String location) {
    return names.get(new Path(location).toUri().getPath());
  }

  String image(String location) {
    URI uri;
    try {
      uri = new Path(workingFolder, location).toUri();
    } catch (IllegalArgumentException e) {
      // Not a path at all, such as a JDBC URL.
      return root + "/other/" + Integer.toHexString(location.hashCode());
    }
    String site = uri.getScheme() + "-" + Objects.toString(uri.getAuthority(), "");
    return root + "/" + site.replace(':', '-') + uri.getPath().replaceAll("/$", "");
  }

  private static boolean overlap(String[] pattern, String[] path) {
    for (int i = 0; i < Math.min(pattern.length, path.length); i++) {
      if (!pattern[i].equals(path[i]) && !matches(pattern[i], path[i])) {
        return false;
      }
    }
    return true;
  }

  private static boolean matches(String glob, String name) {
    // A slash between braces has cut the glob in two, so it may match anything.
    return glob.contains("{") != glob.contains("}") || new GlobPattern(glob).matches(name);
  }
}
