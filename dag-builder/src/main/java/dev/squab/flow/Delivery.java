package dev.squab.flow;

import dev.squab.plan.Node;
import dev.squab.task.Origin;

/** Rows on their way to an output, and the line that sent them there. */
record Delivery(Node rows, Output output, Origin origin) {}
