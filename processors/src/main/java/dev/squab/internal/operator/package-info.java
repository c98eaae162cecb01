/** Internal, and may change at any time. The operators of a stage. */
package dev.squab.internal.operator;
