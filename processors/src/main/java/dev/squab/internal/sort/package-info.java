/** Internal, and may change at any time. Sorting and merging of encoded rows. */
package dev.squab.internal.sort;
