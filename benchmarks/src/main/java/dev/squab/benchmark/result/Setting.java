package dev.squab.benchmark.result;

import dev.squab.benchmark.data.Size;

/**
 * The conditions under which runs may be compared.
 *
 * @param heapMegabytes zero for the engines' defaults
 */
public record Setting(Size size, boolean cluster, int heapMegabytes) {
  @Override
  public String toString() {
    return "Size "
        + size.name()
        + (cluster ? ", on YARN" : ", in-process")
        + (heapMegabytes == 0 ? "" : ", heap of " + heapMegabytes + " MB");
  }
}
