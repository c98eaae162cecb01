/** Internal, and may change at any time. The kernels of regular expressions. */
package dev.squab.internal.kernel.regex;
