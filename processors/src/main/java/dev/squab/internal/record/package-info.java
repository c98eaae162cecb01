/** Internal, and may change at any time. The binary encodings of rows and keys. */
package dev.squab.internal.record;
