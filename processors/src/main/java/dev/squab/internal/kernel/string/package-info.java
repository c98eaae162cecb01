/** Internal, and may change at any time. The kernels of string functions. */
package dev.squab.internal.kernel.string;
