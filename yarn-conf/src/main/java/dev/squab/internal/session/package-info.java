/** Internal, and may change at any time. The life of a Tez session, wherever it runs. */
package dev.squab.internal.session;
