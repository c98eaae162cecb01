/** Files of rows in the format of Pig's BinStorage. */
package dev.squab.format.binary;
