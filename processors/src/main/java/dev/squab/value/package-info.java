/**
 * The classes of values that have none in the JDK: raw bytes, tuples and bags, and the one order of
 * all values.
 */
package dev.squab.value;
