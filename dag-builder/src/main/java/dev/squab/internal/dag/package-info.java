/**
 * Internal, and may change at any time. Chooses operators and edges, and cuts a plan into stages.
 */
package dev.squab.internal.dag;
