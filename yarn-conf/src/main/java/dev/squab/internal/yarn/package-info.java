/** Internal, and may change at any time. Tez as a YARN application. */
package dev.squab.internal.yarn;
