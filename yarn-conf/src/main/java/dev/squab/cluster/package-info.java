/** Where a Tez DAG runs: a {@link dev.squab.cluster.Cluster} in this process or on YARN. */
package dev.squab.cluster;
