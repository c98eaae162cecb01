/** Internal, and may change at any time. Sizes stages and gives each task its share. */
package dev.squab.internal.schedule;
