/** Internal, and may change at any time. The processor, edges and vertex manager that Tez runs. */
package dev.squab.internal.tez;
