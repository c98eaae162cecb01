package dev.squab.benchmark.data;

import static dev.squab.benchmark.data.Table.columns;

import java.time.LocalDate;
import java.util.stream.IntStream;
import org.apache.avro.Schema;
import org.jspecify.annotations.Nullable;

/** Typed rows in a star: sales, with their customers, products and shipments. */
final class Shop {
  static final double CUSTOMERS = 1_000;
  static final double PRODUCTS = 100;

  static final Schema SALE =
      columns(
          "id long, customer int, product int, shop int, day string, quantity int, price double,"
              + " channel string, remark string");
  static final Schema CUSTOMER = columns("id int, name string, country string, segment int");
  static final Schema PRODUCT = columns("id int, name string, category string");
  static final Schema SHIPMENT = columns("sale long, carrier string, days int, note string");

  static final String[] DAYS =
      IntStream.range(0, 731)
          .mapToObj(day -> LocalDate.of(2023, 1, 1).plusDays(day).toString())
          .toArray(String[]::new);

  private static final String[] RARE_CHANNELS = {"store", "phone", "partner", "mail"};

  private Shop() {}

  static @Nullable Object[] sale(long number, Dice dice, Size size) {
    return new @Nullable Object[] {
      number,
      dice.below(size.scale(CUSTOMERS)),
      dice.skewed(size.scale(PRODUCTS)),
      dice.below(200),
      dice.oneOf(DAYS),
      1 + dice.skewed(50),
      dice.nullAt(1, dice.money(1_000)),
      dice.percent(80) ? "web" : dice.oneOf(RARE_CHANNELS),
      dice.words(2 + dice.below(5))
    };
  }

  /** A sale whose remark often needs quoting. */
  static @Nullable Object[] punctuatedSale(long number, Dice dice, Size size) {
    @Nullable Object[] row = sale(number, dice, size);
    if (dice.percent(25)) {
      row[8] = dice.words(2) + (dice.percent(20) ? " \"as is\" " : ", ") + dice.words(2);
    }
    return row;
  }

  static Object[] customer(long number, Dice dice, Size size) {
    return new Object[] {number, dice.words(2), dice.word(150), dice.below(5)};
  }

  static Object[] product(long number, Dice dice, Size size) {
    return new Object[] {number, dice.words(3), Dice.wordAt(dice.below(40))};
  }

  /** Nearly every sale has one shipment, though not in the same order. */
  static Object[] shipment(long number, Dice dice, Size size) {
    return new Object[] {
      number ^ 0x555, dice.word(8), dice.below(30), dice.words(6 + dice.below(5))
    };
  }
}
