/** Internal, and may change at any time. The optimizer's rules. */
package dev.squab.internal.rule;
