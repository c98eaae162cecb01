package dev.squab.internal.session;

import org.apache.tez.runtime.api.ProcessorContext;
import org.apache.tez.runtime.library.processor.SimpleProcessor;

/**
 * A task that ends at once. Tez's own for warming up would make the first job wait three seconds.
 */
public final class IdleProcessor extends SimpleProcessor {
  public IdleProcessor(ProcessorContext context) {
    super(context);
  }

  @Override
  public void run() {}
}
