/** The interfaces to implement for a {@link dev.squab.io.Source} or a {@link dev.squab.io.Sink}. */
package dev.squab.io;
