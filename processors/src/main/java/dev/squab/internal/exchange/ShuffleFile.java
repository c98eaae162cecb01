package dev.squab.internal.exchange;

import java.io.Serializable;

/**
 * One spill of one producer: segments of blocks, and then a block that lists them.
 *
 * @param name what the node's shuffle service knows it by
 * @param path where it is on the producer's node
 */
public record ShuffleFile(String name, String path, long directoryStart, long size)
    implements Serializable {}
