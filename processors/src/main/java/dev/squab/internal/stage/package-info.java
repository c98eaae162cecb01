/** Internal, and may change at any time. Runs the steps of one task. */
package dev.squab.internal.stage;
