package dev.squab.internal.tez;

import dev.squab.internal.exchange.ShuffleFile;
import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * Where one finished task's shuffle files are, by exchange. This is all that crosses a Tez edge:
 * consumers then read their share of the files.
 *
 * @param port of the node's shuffle service, or 0 in-process
 */
record Manifest(String host, int port, Map<Integer, List<ShuffleFile>> files)
    implements Serializable {}
