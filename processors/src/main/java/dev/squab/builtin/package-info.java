/**
 * Ready-made functions and aggregates: operators, casts, strings, regular expressions, dates and
 * numbers.
 */
package dev.squab.builtin;
