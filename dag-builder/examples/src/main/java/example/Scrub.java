package example;

import dev.squab.flow.Emitter;
import dev.squab.flow.Fields;
import dev.squab.flow.Flow;
import dev.squab.flow.FlowResult;
import dev.squab.flow.Generator;
import dev.squab.flow.Input;
import dev.squab.flow.Output;
import dev.squab.flow.Pipe;
import dev.squab.flow.Row;
import dev.squab.flow.Runner;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cleans up contact lists with the columns name and email, and sets aside the rows that make no
 * sense: {@code Scrub INPUT OUTPUT REJECTS}.
 */
public final class Scrub implements Generator {
  private static final long serialVersionUID = 1L;
  private static final Pattern ADDRESS = Pattern.compile("([^@\\s]+)@([^@\\s]+)");
  private static final Fields EMITTED =
      Fields.strings("email", "domain").and("tagged", Boolean.class);

  @Override
  public void generate(Row row, Emitter out) {
    String email = Objects.toString(row.getString("email"), "").strip().toLowerCase(Locale.ROOT);
    Matcher parts = ADDRESS.matcher(email);
    if (!parts.matches()) {
      throw new IllegalArgumentException("not an address");
    }
    out.emit(email, parts.group(2), parts.group(1).contains("+"));
    out.count("scrubbed", 1);
  }

  public static void main(String[] arguments) {
    Input contacts =
        Input.csv(arguments[0]).withFields(Fields.strings("name", "email")).withFileName("file");
    Pipe clean = Pipe.from(contacts).generate(EMITTED, new Scrub()).trap(Output.csv(arguments[2]));
    try (Runner runner = Runner.inProcess()) {
      FlowResult result = runner.run(Flow.named("scrub").write(clean, Output.csv(arguments[1])));
      System.out.println(result.counter("scrubbed") + " rows scrubbed");
    }
  }
}
