package dev.squab.functions;

import java.io.IOException;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.Tuple;

/** The first letters of a text's words. */
public class Initials extends EvalFunc<String> {
  @Override
  public String exec(Tuple input) throws IOException {
    String text = (String) input.get(0);
    if (text == null) {
      return null;
    }
    StringBuilder initials = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      if (i == 0 || text.charAt(i - 1) == ' ') {
        initials.append(Character.toUpperCase(text.charAt(i)));
      }
    }
    return initials.toString();
  }
}
