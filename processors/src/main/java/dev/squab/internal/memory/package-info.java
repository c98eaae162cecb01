/** Internal, and may change at any time. A task's memory budget, and spilling. */
package dev.squab.internal.memory;
