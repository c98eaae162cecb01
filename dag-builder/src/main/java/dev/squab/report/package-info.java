/** Shows a job to people, in the names and lines that its author wrote. */
package dev.squab.report;
