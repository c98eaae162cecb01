/**
 * Immutable, typed trees that compute a value from a row. {@link dev.squab.expression.Expression}
 * lists the kinds.
 */
package dev.squab.expression;
