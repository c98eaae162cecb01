/** Internal, and may change at any time. The files that carry rows between stages. */
package dev.squab.internal.exchange;
