package dev.squab.format.text;

/** What a source puts before each row's own fields, to say where the row came from. */
public enum FileTag {
  NONE,
  /** The file's name, without its folder. */
  NAME,
  /** The file's whole path, with its scheme. */
  PATH
}
