/** Internal, and may change at any time. What the file formats share below their interfaces. */
package dev.squab.internal.format;
