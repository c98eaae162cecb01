package dev.squab.cluster;

import java.net.URI;
import java.util.List;
import java.util.Map;

/**
 * What a DAG's tasks need beside Squab itself.
 *
 * @param jars the user's jars or class folders, for the class path of containers
 * @param files files to place in the working folder of containers, by their name there
 * @param accessed the inputs and outputs, whose file systems may have to issue tokens
 */
public record Attachments(List<URI> jars, Map<String, URI> files, List<URI> accessed) {
  public static final Attachments NONE = new Attachments(List.of(), Map.of(), List.of());
}
