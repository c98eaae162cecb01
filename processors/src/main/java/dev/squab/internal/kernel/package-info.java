/** Internal, and may change at any time. Casts, printing and accumulators. */
package dev.squab.internal.kernel;
