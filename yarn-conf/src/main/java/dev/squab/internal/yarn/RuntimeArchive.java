package dev.squab.internal.yarn;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * This JVM's class path as one archive, so that a node fetches one file in place of a hundred. The
 * only jar at its top lists the others, which keeps their order.
 */
final class RuntimeArchive {
  private RuntimeArchive() {}

  static Content of(ClassLoader loader) throws IOException {
    Set<Path> classPath = new LinkedHashSet<>();
    addEntries(loader, classPath);
    SortedMap<String, Content> entries = new TreeMap<>();
    List<String> names = new ArrayList<>();
    for (Path entry : classPath) {
      String name =
          "jars/%d-%s.jar"
              .formatted(
                  names.size(),
                  String.valueOf(entry.getFileName()).replaceAll("\\.jar$|[^\\w.-]", ""));
      names.add(name);
      entries.put(name, Content.of(entry));
    }
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, String.join(" ", names));
    entries.put(
        "classpath.jar",
        new Content.Zip(
            new TreeMap<>(Map.<String, Content>of(JarFile.MANIFEST_NAME, manifest::write))));
    return new Content.Zip(entries);
  }

  private static void addEntries(@Nullable ClassLoader loader, Set<Path> classPath)
      throws IOException {
    if (loader == null) {
      return;
    }
    addEntries(loader.getParent(), classPath);
    if (loader instanceof URLClassLoader listed) {
      for (URL url : listed.getURLs()) {
        add(URI.create(url.toString().replace(" ", "%20")), classPath);
      }
    } else if (loader.equals(ClassLoader.getSystemClassLoader())) {
      for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
        if (!entry.isEmpty()) {
          add(Path.of(entry).toUri(), classPath);
        }
      }
    }
  }

  private static void add(URI location, Set<Path> classPath) throws IOException {
    if (!"file".equals(location.getScheme()) || !Files.exists(Path.of(location))) {
      return;
    }
    Path entry = Path.of(location).toRealPath();
    if (Files.isDirectory(entry)) {
      if (!holdsOnlySettings(entry)) {
        classPath.add(entry);
      }
    } else if (classPath.add(entry)) {
      for (String referenced : manifestClassPath(entry)) {
        add(entry.toUri().resolve(referenced), classPath);
      }
    }
  }

  /** Settings travel in the configuration, and the folders that hold them often hold keys too. */
  private static boolean holdsOnlySettings(Path folder) throws IOException {
    if (!Files.exists(folder.resolve("core-site.xml"))
        && !Files.exists(folder.resolve("yarn-site.xml"))) {
      return false;
    }
    try (Stream<Path> files = Files.walk(folder)) {
      return files.noneMatch(file -> file.toString().endsWith(".class"));
    }
  }

  private static List<String> manifestClassPath(Path jar) throws IOException {
    try (JarFile file = new JarFile(jar.toFile(), false)) {
      Manifest manifest = file.getManifest();
      String list =
          manifest == null
              ? null
              : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
      return list == null || list.isBlank() ? List.of() : List.of(list.strip().split(" +"));
    } catch (ZipException e) {
      // The JVM too passes over what is not a jar.
      return List.of();
    }
  }
}
