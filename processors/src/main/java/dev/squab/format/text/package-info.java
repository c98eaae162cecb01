/** Sources and sinks of text: lines, separated fields, CSV and JSON. */
package dev.squab.format.text;
