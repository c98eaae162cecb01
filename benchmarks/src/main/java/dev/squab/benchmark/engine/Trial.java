package dev.squab.benchmark.engine;

import dev.squab.benchmark.Workload;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One run of a workload.
 *
 * @param data the folder of the tables: a local path, or a URI on the cluster
 * @param output likewise the folder, empty so far, to store in
 * @param scratch the local folder for temporary files, which is removed afterwards
 * @param cluster the folder of a YARN cluster's site files, to run there
 */
public record Trial(
    Workload workload,
    String data,
    long inputBytes,
    String output,
    Path scratch,
    OptionalInt heapMegabytes,
    Optional<Path> cluster) {}
