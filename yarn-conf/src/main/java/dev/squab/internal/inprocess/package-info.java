/** Internal, and may change at any time. Tez on the threads of this JVM. */
package dev.squab.internal.inprocess;
