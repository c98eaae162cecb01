package dev.squab.library;

import static dev.squab.flow.Aggregate.count;
import static dev.squab.flow.Order.ascending;
import static dev.squab.flow.Order.descending;
import static dev.squab.flow.Term.field;
import static dev.squab.library.Samples.SALE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.squab.flow.Aggregate;
import dev.squab.flow.Fields;
import dev.squab.flow.Flow;
import dev.squab.flow.Input;
import dev.squab.flow.Output;
import dev.squab.flow.Pipe;
import dev.squab.flow.Row;
import dev.squab.task.SquabException;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** Mistakes are found while a flow is built, without a runner. */
final class MistakesTest {
  private final Pipe sales = Pipe.placeholder("sales", SALE);

  private static void refused(ThrowingCallable call, String problem) {
    int line = new Throwable().getStackTrace()[1].getLineNumber();
    assertThatThrownBy(call)
        .isInstanceOfSatisfying(
            SquabException.class,
            mistake -> {
              assertThat(mistake.origin().file()).isEqualTo("MistakesTest.java");
              assertThat(mistake.origin().line()).isBetween(line, line + 1);
              assertThat(mistake.problem()).contains(problem);
            });
  }

  @Test
  void unknownFieldListsTheOthers() {
    String problem = "no field 'x'; the fields are (shop: String, day: Integer, amount: Long)";
    refused(() -> sales.select("x"), problem);
    refused(() -> sales.drop("x"), problem);
    refused(() -> sales.rename("x", "y"), problem);
    refused(() -> sales.filter(field("x").isNull()), problem);
    refused(() -> sales.sort(ascending("x")), problem);
    refused(() -> sales.groupBy("x"), problem);
    refused(() -> sales.groupBy().sortedBy(descending("x")), problem);
    refused(() -> sales.groupBy().aggregate(Aggregate.sum("x")), problem);
    refused(() -> sales.join(sales, "x"), problem);
    refused(() -> sales.split("x", " ", "y"), problem);
  }

  @Test
  void wrongType() {
    refused(() -> sales.filter(field("day")), "the Integer day is not of type Boolean; the fields");
    refused(() -> sales.with("x", field("shop").plus(1)), "the String shop is not a number");
    refused(() -> sales.filter(field("day").isEqualTo("1")), "does not go with the String '1'");
    refused(() -> sales.groupBy().aggregate(Aggregate.sum("shop")), "is not a number");
    refused(() -> sales.union(sales.with("day", field("shop"))), "'day' has different types");
    refused(() -> Fields.of("x", Thread.class), "cannot hold a java.lang.Thread");
    refused(() -> Row.of(SALE, "a", "b", 1), "'day' is of type Integer");
    refused(() -> Row.of(SALE, "a"), "got 1 values");
  }

  @Test
  void clashingNames() {
    refused(() -> sales.join(sales, "shop"), "two fields would be named 'day'");
    refused(() -> sales.groupBy().aggregate(count(), count()), "two fields would be named");
    refused(() -> sales.union(sales.drop("day")), "the same fields on both sides");
  }

  @Test
  void misuse() {
    Object lock = new Object();
    refused(() -> sales.filter(row -> lock.hashCode() > 0), "must be Serializable");
    refused(() -> sales.select("day").trap(Output.memory()), "must directly follow");
    refused(() -> field("shop").matches("("), "is not a regular expression");

    Flow flow = Flow.named("flow").write(sales, Output.csv("out"));
    refused(() -> flow.write(sales, Output.avro("./out/")), "is written both at");
    refused(() -> flow.bind("sale", Input.lines("in")), "have [sales]");
    refused(() -> flow.bind("sales", Input.lines("in")), "no field 'shop'");
  }
}
