package dev.squab.benchmark.result;

import static java.lang.String.format;
import static java.util.Locale.ROOT;

import dev.squab.benchmark.Workload;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.apache.commons.text.StringEscapeUtils;

/** A dot for each workload and rival, on a logarithmic scale of speed-ups. */
final class Chart {
  private static final List<String> COLOURS =
      List.of("#0072b2", "#56b4e9", "#cc79a7", "#d55e00", "#009e73", "#e69f00");
  private static final int LEFT = 190;
  private static final int TOP = 80;
  private static final int ROW = 18;
  private static final int DOUBLING = 64;
  private static final int LOWEST_POWER = -3;
  private static final int HIGHEST_POWER = 6;
  private static final int RIGHT = LEFT + (HIGHEST_POWER - LOWEST_POWER) * DOUBLING;

  private Chart() {}

  static String draw(
      String title,
      List<Workload> workloads,
      List<Rival> rivals,
      BiFunction<Rival, Workload, Optional<Double>> speedUps) {
    int bottom = TOP + workloads.size() * ROW;
    StringBuilder svg = new StringBuilder();
    svg.append(
        format(
            ROOT,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif'"
                + " font-size='12'>\n<rect width='100%%' height='100%%' fill='white'/>\n",
            RIGHT + 30,
            bottom + 10));
    svg.append(text(10, 20, "start", "How many times as fast Squab is. " + title));
    for (int power = LOWEST_POWER; power <= HIGHEST_POWER; power++) {
      double x = position(Math.pow(2, power));
      svg.append(line(x, TOP - 10, x, bottom, power == 0 ? "black" : "#ddd"));
      svg.append(
          text(x, TOP - 16, "middle", power < 0 ? "1/" + (1 << -power) : (1 << power) + "x"));
    }
    for (int row = 0; row < workloads.size(); row++) {
      int y = TOP + row * ROW;
      svg.append(text(LEFT - 10, y + 4, "end", workloads.get(row).name()));
      svg.append(line(LEFT, y, RIGHT, y, "#eee"));
      for (int rival = 0; rival < rivals.size(); rival++) {
        Optional<Double> speedUp = speedUps.apply(rivals.get(rival), workloads.get(row));
        if (speedUp.isPresent()) {
          svg.append(dot(position(speedUp.get()), y, rival));
        }
      }
    }
    for (int rival = 0; rival < rivals.size(); rival++) {
      int x = LEFT + 100 * rival;
      svg.append(dot(x, 40, rival)).append(text(x + 9, 44, "start", rivals.get(rival).name()));
    }
    return svg.append("</svg>\n").toString();
  }

  /** A speed-up beyond the scale sits at its end. */
  private static double position(double speedUp) {
    double doublings = Math.log(speedUp) / Math.log(2) - LOWEST_POWER;
    return Math.max(LEFT, Math.min(RIGHT, LEFT + doublings * DOUBLING));
  }

  private static String dot(double x, double y, int rival) {
    return format(
        ROOT, "<circle cx='%.1f' cy='%.1f' r='5' fill='%s'/>\n", x, y, COLOURS.get(rival));
  }

  private static String line(double x1, double y1, double x2, double y2, String colour) {
    return format(
        ROOT,
        "<line x1='%.1f' y1='%.1f' x2='%.1f' y2='%.1f' stroke='%s'/>\n",
        x1,
        y1,
        x2,
        y2,
        colour);
  }

  private static String text(double x, double y, String anchor, String text) {
    return format(
        ROOT,
        "<text x='%.1f' y='%.1f' text-anchor='%s'>%s</text>\n",
        x,
        y,
        anchor,
        StringEscapeUtils.escapeXml10(text));
  }
}
