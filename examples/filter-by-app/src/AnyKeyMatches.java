package dev.squab.functions;

import java.io.IOException;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.pig.FilterFunc;
import org.apache.pig.data.Tuple;

/** Whether any key of a map matches a regular expression. */
public class AnyKeyMatches extends FilterFunc {
  private final Pattern pattern;

  public AnyKeyMatches(String regex) {
    pattern = Pattern.compile(regex);
  }

  @Override
  public Boolean exec(Tuple input) throws IOException {
    return input.get(0) instanceof Map<?, ?> map
        && map.keySet().stream().anyMatch(key -> pattern.matcher(key.toString()).matches());
  }
}
