/**
 * Internal, and may change at any time. A bzip2 decoder. Those of the libraries wait for memory at
 * every byte, which makes them the whole cost of a job that reads such files.
 */
package dev.squab.internal.format.bzip2;
