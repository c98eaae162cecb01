package dev.squab.pig.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import org.apache.pig.PigException;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.io.FileLocalizer;
import org.apache.pig.impl.io.FileLocalizer.FetchFileRet;
import org.apache.pig.impl.util.Utils;
import org.apache.pig.scripting.ScriptEngine;
import org.apache.pig.tools.pigstats.ScriptState;
import org.jspecify.annotations.Nullable;

/**
 * A script's file.
 *
 * @param name as the user gave it
 * @param file a local copy, if the name is that of a remote file
 */
record Script(String name, File file) {
  static final String BYTE_ORDER_MARK = "\uFEFF";

  static Script open(String name, PigContext context) throws IOException {
    FetchFileRet fetched = fetch(name, context.getProperties());
    if (fetched.didFetch) {
      context.getProperties().put("pig.jars.relative.to.dfs", "true");
    }
    ScriptState.get().setFileName(name);
    return new Script(name, fetched.file);
  }

  /** A file that may be named by a URI, as a local file. */
  static FetchFileRet fetch(String name, Properties properties) throws IOException {
    File local = new File(name);
    if (local.isDirectory()) {
      throw new FileNotFoundException(name + " is a folder, not a file");
    }
    return local.exists()
        ? new FetchFileRet(local, false)
        : FileLocalizer.fetchFile(properties, name);
  }

  /** Hands the command line's parameters to Pig's preprocessor. */
  static void setParameters(CommandLine line, PigContext context) throws IOException {
    List<String> files = new ArrayList<>();
    for (String name : line.values(Option.PARAMETER_FILE)) {
      files.add(withoutByteOrderMark(fetch(name, context.getProperties()).file).getAbsolutePath());
    }
    context.setParams(new ArrayList<>(line.values(Option.PARAMETER)));
    context.setParamFiles(files);
  }

  /** The language of a program that embeds Pig Latin, or null for plain Pig Latin. */
  @Nullable String hostLanguage(CommandLine line) throws IOException {
    // A pipe can be read only once.
    if (line.has(Option.EMBEDDED) || !file.isFile()) {
      return line.value(Option.EMBEDDED);
    }
    var language = ScriptEngine.getSupportedScriptLang(file.getPath());
    return language == null ? null : language.name().toLowerCase(Locale.ROOT);
  }

  void requirePigLatin(CommandLine line) throws IOException {
    if (hostLanguage(line) != null) {
      throw new PigException(name + " embeds Pig Latin in a program, so it can only be run", 0);
    }
  }

  String text() throws IOException {
    return text(new FileInputStream(file));
  }

  /** The statements of .pigbootup and of a script, with their parameters substituted. */
  static String substitute(String text, PigContext context) throws IOException {
    String bootup =
        text(Utils.getCompositeStream(InputStream.nullInputStream(), context.getProperties()));
    return context.doParamSubstitution(new BufferedReader(new StringReader(bootup + text + "\n")));
  }

  /** The file, or a private copy for as long as the JVM runs: Pig takes only its name. */
  private static File withoutByteOrderMark(File file) throws IOException {
    if (!file.isFile()) {
      return file;
    }
    String text = new String(Files.readAllBytes(file.toPath()), UTF_8);
    if (!text.startsWith(BYTE_ORDER_MARK)) {
      return file;
    }
    Path copy = Files.createTempFile("squab-", ".params");
    copy.toFile().deleteOnExit();
    return Files.writeString(copy, text.substring(1)).toFile();
  }

  private static String text(InputStream source) throws IOException {
    try (source) {
      String text = new String(source.readAllBytes(), UTF_8);
      return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }
  }
}
