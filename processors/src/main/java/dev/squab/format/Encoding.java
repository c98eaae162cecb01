package dev.squab.format;

/**
 * How rows become the bytes of a file.
 *
 * @param extension what the file's name ends in, with its dot; or empty
 */
public record Encoding(String extension, PartWriter.Format format) {}
