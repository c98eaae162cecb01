/** Internal, and may change at any time. Orders the nodes of a graph. */
package dev.squab.internal.graph;
