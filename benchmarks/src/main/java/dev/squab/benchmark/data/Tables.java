package dev.squab.benchmark.data;

import static dev.squab.benchmark.data.Table.columns;

import java.util.List;
import org.apache.avro.Schema;

/** The catalogue. Row counts are set so that each workload reads about its {@link Size}. */
public final class Tables {
  /** Changes whenever generated rows do, which retires cached files and earlier results. */
  public static final int VERSION = 1;

  private static final double LARGE_FILES = 1 / 40.0;
  private static final double SALES = 14_000;
  private static final double VIEWS = 3_850;

  private static final List<Table> ALL =
      List.of(
          sales("sales", Encoding.TEXT, SALES),
          sales("sales_half", Encoding.TEXT, SALES / 2),
          sales("sales_gzip", Encoding.GZIP, SALES),
          sales("sales_bzip2", Encoding.BZIP2, SALES),
          sales("sales_json", Encoding.JSON, 6_400),
          sales("sales_avro", Encoding.AVRO, 14_000),
          large("sales_csv", Shop.SALE, Encoding.CSV, 13_600, Shop::punctuatedSale),
          new Table("sales_small", Shop.SALE, Encoding.TEXT, SALES, 12.5, Shop::sale),
          large("shipments", Shop.SHIPMENT, Encoding.TEXT, SALES / 2, Shop::shipment),
          single("customers", Shop.CUSTOMER, Shop.CUSTOMERS, Shop::customer),
          single("products", Shop.PRODUCT, Shop.PRODUCTS, Shop::product),
          large("views", Site.VIEW, Encoding.TEXT, VIEWS, Site::view),
          large(
              "sorted_views",
              Site.VIEW,
              Encoding.TEXT,
              VIEWS,
              (number, dice, size) -> Site.sortedView(number, dice, size, size.scale(VIEWS))),
          single("users", Site.USER, Site.USERS, Site::user),
          single("members", Site.USER, Site.USERS / Site.MEMBER_SPACING, Site::member),
          large("wide", Site.WIDE, Encoding.TEXT, 200, Site::wide),
          large("wide_archive", Site.WIDE, Encoding.TEXT, 480, Site::wide),
          large("profiles", Site.PROFILE, Encoding.TEXT, 5_900, Site::profile),
          large("requests", Site.REQUEST, Encoding.TEXT, 9_000, Site::request),
          large(
              "prose",
              columns("line string"),
              Encoding.TEXT,
              12_000,
              (number, dice, size) -> new Object[] {line(dice)}),
          large(
              "prose_sequence",
              columns("number long, line string"),
              Encoding.SEQUENCE,
              10_000,
              (number, dice, size) -> new Object[] {number, line(dice)}),
          large("app_logs", AppLogs.LOG, Encoding.AVRO, 3_000, AppLogs::log));

  private Tables() {}

  public static Table named(String name) {
    return ALL.stream()
        .filter(table -> table.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("No table is named " + name));
  }

  private static String line(Dice dice) {
    return dice.words(4 + dice.below(17));
  }

  private static Table sales(String name, Encoding encoding, double rows) {
    return large(name, Shop.SALE, encoding, rows, Shop::sale);
  }

  private static Table large(
      String name, Schema schema, Encoding encoding, double rows, Table.Rows maker) {
    return new Table(name, schema, encoding, rows, LARGE_FILES, maker);
  }

  private static Table single(String name, Schema schema, double rows, Table.Rows maker) {
    return new Table(name, schema, Encoding.TEXT, rows, 0, maker);
  }
}
