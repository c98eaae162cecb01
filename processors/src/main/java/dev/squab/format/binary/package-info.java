/** Binary files of rows: those of Pig's BinStorage, and Hadoop's SequenceFiles. */
package dev.squab.format.binary;
