package dev.squab.benchmark.result;

/** What a process cost, from its start to its exit. */
public record Usage(double wallSeconds, double cpuSeconds, long peakMegabytes) {}
