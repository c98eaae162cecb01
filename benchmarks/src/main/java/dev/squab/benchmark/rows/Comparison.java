package dev.squab.benchmark.rows;

import java.util.List;

/**
 * What must agree in an output besides its rows' text. Columns count from zero.
 *
 * @param inexact columns of floating-point results, which depend on the order of additions
 * @param ordered columns whose values must come in the same sequence; rows that tie may not
 * @param within columns that name a group; if there are any, order counts only inside each group
 */
public record Comparison(List<Integer> inexact, List<Integer> ordered, List<Integer> within) {}
