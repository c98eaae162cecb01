package dev.squab.pig.cli;

import com.google.common.base.Throwables;
import dev.squab.cluster.ClusterException;
import dev.squab.task.SquabException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.antlr.runtime.RecognitionException;
import org.apache.pig.PigException;
import org.apache.pig.impl.util.LogUtils;
import org.apache.pig.tools.pigscript.parser.ParseException;
import org.apache.pig.tools.pigscript.parser.TokenMgrError;
import org.jspecify.annotations.Nullable;

/**
 * A failure in a few lines: the message under Pig's error number, which monitoring scripts look
 * for, and the line of the script that it is about.
 */
final class ErrorText {
  private static final Pattern PIG_PLACE =
      Pattern.compile("<(?:file ([^>]*), )?line (\\d+), column (\\d+)>");
  private static final Pattern GRUNT_PLACE = Pattern.compile("at line (\\d+), column (\\d+)");
  private static final Pattern UNDEFINED = Pattern.compile("Undefined parameter : (\\w+)");
  private static final Pattern NOISE =
      Pattern.compile(
          "(?s)[Pp]ig script failed to (parse|validate): |\\s*Was expecting one of:.*"
              + "|\\(Name: \\w+ Type: null Uid: null\\)"
              + "|\\b(org\\.apache\\.pig\\.[\\w.]+|java\\.lang\\.Runtime)Exception: (ERROR \\d+: )?");

  /** A missing jar, and an unknown alias after a command: Pig gives no place for these. */
  private static final List<Integer> COMMAND_ERRORS = List.of(101, 1003);

  private ErrorText() {}

  static String of(Throwable failure, Listing listing) {
    List<Throwable> chain = Throwables.getCausalChain(failure);
    for (Throwable cause : chain) {
      if (cause instanceof SquabException fault) {
        return heading(jobErrorNumber(chain), fault.getMessage())
            + listing.statement(fault.origin().file(), fault.origin().line(), Listing.NO_COLUMN);
      }
      if (cause instanceof ClusterException) {
        return heading(0, cause.getMessage());
      }
    }
    if (failure instanceof TokenMgrError
        && String.valueOf(failure.getMessage()).contains("<EOF>")) {
      return heading(
              1000,
              "Error during parsing. A quote, bracket or semicolon is missing, as the script ends inside a statement.")
          + listing.lastLine();
    }
    if (failure instanceof ParseException || failure instanceof TokenMgrError) {
      Matcher place = GRUNT_PLACE.matcher(String.valueOf(failure.getMessage()));
      return heading(1000, "Error during parsing. " + failure.getMessage())
          + (place.find() ? listing.command(number(place, 1), number(place, 2) - 1) : "");
    }
    PigException fault = LogUtils.getPigException(failure);
    if (fault != null) {
      return heading(fault.getErrorCode(), fault.getMessage())
          + unmentionedCause(fault)
          + (COMMAND_ERRORS.contains(fault.getErrorCode())
              ? listing.lastCommand()
              : excerpt(chain, listing));
    }
    if (failure instanceof IOException) {
      Matcher undefined = UNDEFINED.matcher(String.valueOf(failure.getMessage()));
      return undefined.find()
          ? heading(2997, undefined.group() + ". Set it with -p or %default.")
              + listing.use(undefined.group(1))
          : heading(2997, "Encountered IOException. " + failure.getMessage())
              + listing.lastCommand();
    }
    return heading(failure instanceof RuntimeException ? 2999 : 2998, failure.toString())
        + unmentionedCause(failure)
        + excerpt(chain, listing);
  }

  private static String heading(int number, @Nullable String message) {
    String text = NOISE.matcher(Objects.toString(message)).replaceAll("").strip();
    // Pig puts the place on a line of its own, and may repeat it.
    text = text.replaceAll("(<[^>]*line \\d+, column \\d+>)\\s*(\\1\\s*)*", "$1 ");
    text = text.replace(" More info to follow:\n", "'. ");
    text =
        text.replace(
            "character '" + Script.BYTE_ORDER_MARK + "'",
            "byte order mark. Save the file without one.");
    return (number == 0 ? "ERROR: " : "ERROR " + number + ": ") + text + "\n";
  }

  private static int jobErrorNumber(List<Throwable> chain) {
    Throwable root = chain.get(chain.size() - 1);
    if (root instanceof PigException fault) {
      return fault.getErrorCode();
    }
    return root instanceof FileNotFoundException ? 2118 : 0;
  }

  /** Such as the exception of a function's constructor, which Pig's message leaves out. */
  private static String unmentionedCause(Throwable failure) {
    Throwable root = Throwables.getRootCause(failure);
    String message = root.getMessage();
    boolean mentioned = message == null || String.valueOf(failure.getMessage()).contains(message);
    return mentioned || root instanceof PigException || root instanceof RecognitionException
        ? ""
        : "Caused by: " + root + "\n";
  }

  /** The line at the innermost place that a message names. */
  private static String excerpt(List<Throwable> chain, Listing listing) {
    MatchResult innermost = null;
    for (Throwable cause : chain) {
      Matcher place = PIG_PLACE.matcher(cause.getMessage() + " " + cause);
      while (place.find()) {
        innermost = place.toMatchResult();
      }
    }
    return innermost == null
        ? ""
        : listing.statement(
            Objects.toString(innermost.group(1), ""), number(innermost, 2), number(innermost, 3));
  }

  private static int number(MatchResult place, int group) {
    return Integer.parseInt(place.group(group));
  }
}
