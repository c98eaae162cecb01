/** Internal, and may change at any time. The kernels of date functions. */
package dev.squab.internal.kernel.time;
