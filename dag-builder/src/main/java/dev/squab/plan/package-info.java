/**
 * Dataflows as immutable graphs. A compiler makes nodes with {@link dev.squab.plan.PlanBuilder},
 * and gives the {@link dev.squab.plan.Plan} to {@link dev.squab.engine.Job}.
 */
package dev.squab.plan;
