package dev.squab.function;

/**
 * A function that gives a bag of the groups in which a row counts, as CUBE does. Many rows have the
 * same arguments, so they are best aggregated before they are multiplied.
 */
public interface GroupingSets extends ScalarFunction {}
