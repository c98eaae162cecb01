/** Internal, and may change at any time. The join operators. */
package dev.squab.internal.join;
