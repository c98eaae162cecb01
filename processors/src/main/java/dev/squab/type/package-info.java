/** The types of values, the schemas of rows, and which parts of them a plan uses. */
package dev.squab.type;
