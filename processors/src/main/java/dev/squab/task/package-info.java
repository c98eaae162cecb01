/**
 * What functions, sources and sinks see of the job that runs them: its context and settings, the
 * origin of a step, errors and warnings.
 */
package dev.squab.task;
