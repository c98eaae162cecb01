/** Internal, and may change at any time. Computes expressions on batches. */
package dev.squab.internal.evaluate;
