package dev.squab.functions;

import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.pig.FilterFunc;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;

/** Whether any tuple of a bag starts with text that matches a regular expression. */
public class AnyEntryMatches extends FilterFunc {
  private final Pattern pattern;

  public AnyEntryMatches(String regex) {
    pattern = Pattern.compile(regex);
  }

  @Override
  public Boolean exec(Tuple input) throws IOException {
    if (input.get(0) instanceof DataBag entries) {
      for (Tuple entry : entries) {
        if (entry.get(0) instanceof String text && pattern.matcher(text).matches()) {
          return true;
        }
      }
    }
    return false;
  }
}
