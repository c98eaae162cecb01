package dev.squab.pig.verify;

import dev.squab.task.Origin;
import java.io.IOException;
import java.io.StringReader;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;
import org.apache.pig.impl.PigContext;
import org.apache.pig.parser.DryRunGruntParser;
import org.apache.pig.parser.QueryLexer;
import org.apache.pig.parser.QueryParserStringStream;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites a script so that it writes only to a {@link Mirror}, and runs none of it. Commands that
 * only print are left out, and those that cannot be redirected are refused.
 */
final class Redirection extends DryRunGruntParser {
  private static final Set<String> LOOKING =
      Set.of("-ls", "-cat", "-text", "-du", "-count", "-stat");
  private static final Set<String> REMOVING = Set.of("-rm", "-rmr");

  private final String file;
  private final Mirror mirror;
  private final boolean hasMacros;
  private final StringBuilder rewritten = new StringBuilder();
  private final Map<String, Origin> removed = new LinkedHashMap<>();
  private int line = 1;

  private Redirection(String script, String file, Mirror mirror, PigContext context) {
    super(new StringReader(script), file, context);
    this.file = file;
    this.mirror = mirror;
    hasMacros = script.matches("(?is).*\\b(import\\s*'|returns\\b).*");
  }

  static String of(String script, String file, Mirror mirror, PigContext context)
      throws IOException {
    Redirection redirection = new Redirection(script, file, mirror, context);
    redirection.parseStopOnError();
    redirection.removed.forEach(
        (path, origin) -> {
          if (!mirror.touchesOutput(path)) {
            throw Refusal.of("the removal of " + path + ", which is not an output", origin);
          }
        });
    return redirection.rewritten.toString();
  }

  @Override
  protected void processPig(String statement) throws IOException {
    String text = statement.endsWith(";") ? statement : statement + ";";
    if (hasMacros) {
      int before = getResult().length();
      super.processPig(text);
      text = getResult().substring(before).strip();
    }
    StringBuilder redirected = new StringBuilder();
    QueryLexer lexer = new QueryLexer(new QueryParserStringStream(text, file));
    int copied = 0;
    int previous = Token.EOF;
    for (Token token = lexer.nextToken(); token.getType() != Token.EOF; token = lexer.nextToken()) {
      int type = token.getType();
      if (type == QueryLexer.STREAM || type == QueryLexer.MAPREDUCE) {
        throw refusal(token.getText());
      }
      if (type == QueryLexer.QUOTEDSTRING
          && (previous == QueryLexer.INTO || previous == QueryLexer.LOAD)) {
        int start = ((CommonToken) token).getStartIndex() + 1;
        int end = ((CommonToken) token).getStopIndex();
        String location = text.substring(start, end);
        redirected.append(text, copied, start);
        redirected.append(
            previous == QueryLexer.INTO ? mirror.store(location) : mirror.load(location, here()));
        copied = end;
      }
      previous = token.getChannel() == Token.HIDDEN_CHANNEL ? previous : type;
    }
    emit(redirected + text.substring(copied));
  }

  @Override
  protected void processDump(@Nullable String alias) {
    String relation = Objects.requireNonNullElse(alias, "@");
    emit("exec; store " + relation + " into '" + mirror.dump(relation) + "'; exec;");
  }

  @Override
  protected void processRemove(String path, @Nullable String option) {
    removed.put(path, here());
    emit("rmf '" + mirror.image(path) + "';");
  }

  @Override
  protected void processFsCommand(String[] words) {
    if (REMOVING.contains(words[0])) {
      Arrays.stream(words)
          .filter(word -> !word.startsWith("-"))
          .forEach(path -> processRemove(path, null));
    } else if (LOOKING.contains(words[0])) {
      finishBatch();
    } else {
      throw refusal("fs " + words[0]);
    }
  }

  @Override
  protected void processScript(
      @Nullable String script, boolean batch, List<String> parameters, List<String> files) {
    if (script != null) {
      throw refusal("a script within a script");
    }
    finishBatch();
  }

  @Override
  protected void processSet(String key, @Nullable String value) {
    if (value != null) {
      emit("set " + key + " '" + value + "';");
    }
  }

  @Override
  protected void processRegister(String jar) {
    processRegister(jar, null, null);
  }

  @Override
  protected void processRegister(
      String path, @Nullable String language, @Nullable String namespace) {
    emit(
        ("register '" + path + "'")
            + (language == null ? "" : " using " + language)
            + (namespace == null ? "" : " as " + namespace)
            + ";");
  }

  @Override
  protected void processCat(String path) {
    finishBatch();
  }

  @Override
  protected void processLS(@Nullable String path) {
    finishBatch();
  }

  @Override
  protected void processShCommand(String[] words) {
    throw refusal("sh");
  }

  @Override
  protected void processSQLCommand(String command) {
    throw refusal("sql");
  }

  @Override
  protected void processCD(@Nullable String path) {
    throw refusal("cd");
  }

  @Override
  protected void processKill(String job) {
    throw refusal("kill");
  }

  @Override
  protected void processMkdir(String path) {
    throw refusal("mkdir");
  }

  @Override
  protected void processMove(String from, String to) {
    throw refusal("mv");
  }

  @Override
  protected void processCopy(String from, String to) {
    throw refusal("cp");
  }

  @Override
  protected void processCopyToLocal(String from, String to) {
    throw refusal("copyToLocal");
  }

  @Override
  protected void processCopyFromLocal(String from, String to) {
    throw refusal("copyFromLocal");
  }

  private void finishBatch() {
    emit("exec;");
  }

  /** On its line in the script, where that is still free, so that errors name the right one. */
  private void emit(String text) {
    for (; line < getLineNumber(); line++) {
      rewritten.append('\n');
    }
    rewritten.append(text).append(' ');
    line += (int) text.chars().filter(character -> character == '\n').count();
  }

  private Origin here() {
    return new Origin("", file, getLineNumber());
  }

  private RuntimeException refusal(String what) {
    return Refusal.of(what, here());
  }
}
