package dev.squab.benchmark.engine;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The checkout: its launcher, and the modules under benchmarks/peers, built when first needed. */
public record Project(Path root) {
  Path launcher() {
    return root.resolve("bin/squab");
  }

  Path peerJar(String module) throws IOException {
    Path peers = root.resolve("benchmarks/peers");
    Path jar = peers.resolve(module).resolve("target").resolve(module + ".jar");
    if (isStale(jar, peers.resolve(module))) {
      System.err.println("Building benchmarks/peers/" + module);
      build(peers, module);
    }
    return jar;
  }

  String peerClassPath(String module) throws IOException {
    Path jar = peerJar(module);
    return jar + ":" + jar.resolveSibling("lib/*");
  }

  private static boolean isStale(Path jar, Path module) throws IOException {
    long built = jar.toFile().lastModified();
    try (Stream<Path> sources = Files.walk(module.resolve("src"))) {
      return Stream.concat(sources, Stream.of(module.resolve("pom.xml")))
          .anyMatch(source -> source.toFile().lastModified() > built);
    }
  }

  private static void build(Path peers, String module) throws IOException {
    Process maven =
        new ProcessBuilder("mvn", "-B", "-q", "-pl", module, "-am", "package")
            .directory(peers.toFile())
            .redirectErrorStream(true)
            .start();
    maven.getInputStream().transferTo(System.err);
    try {
      if (maven.waitFor() != 0) {
        throw new IOException("Maven could not build " + peers.resolve(module));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }
}
