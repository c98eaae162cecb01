/** Turns a plan into a {@link dev.squab.engine.Job}, runs it, and tells how that went. */
package dev.squab.engine;
