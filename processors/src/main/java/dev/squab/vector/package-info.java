/**
 * Rows in batches of columns, which is how all functions, sources and sinks see them. Start at
 * {@link dev.squab.vector.Batch}.
 */
package dev.squab.vector;
