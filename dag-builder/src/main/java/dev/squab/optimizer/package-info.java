/**
 * Rewrites plans, by the built-in rules or by a compiler's own {@link dev.squab.optimizer.Rule}s.
 */
package dev.squab.optimizer;
