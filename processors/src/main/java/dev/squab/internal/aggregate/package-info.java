/** Internal, and may change at any time. Partial and final aggregation. */
package dev.squab.internal.aggregate;
