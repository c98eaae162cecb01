/**
 * The interfaces to implement for a function of one row, an aggregate of many, or a transform of
 * all the rows of a task.
 */
package dev.squab.function;
