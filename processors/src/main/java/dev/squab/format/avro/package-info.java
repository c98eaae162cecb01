/** Sources and sinks of Avro container files. */
package dev.squab.format.avro;
