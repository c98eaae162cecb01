package dev.squab.format.text;

import dev.squab.format.Encoding;
import dev.squab.format.EncodingSink;
import dev.squab.format.FileOutput;
import dev.squab.task.JobContext;
import dev.squab.task.SquabException;
import dev.squab.task.TaskContext;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Rows to part files of UTF-8 text.
 *
 * @param ragged whether each row is the tuple in the input's only column
 * @param codec the class or short name of a Hadoop codec, such as {@code gzip}; null for plain text
 */
public record TextSink(FileOutput output, TextStyle style, boolean ragged, @Nullable String codec)
    implements EncodingSink {
  @Override
  public void check(JobContext context) throws IOException {
    findCodec(context.configuration());
    output.check(context);
  }

  @Override
  public Encoding encoding(TaskContext context) {
    CompressionCodec found = findCodec(context.configuration());
    return new Encoding(
        found == null ? "" : found.getDefaultExtension(),
        file -> style.encoder(found == null ? file : found.createOutputStream(file), ragged));
  }

  private @Nullable CompressionCodec findCodec(Configuration configuration) {
    if (codec == null) {
      return null;
    }
    Class<?> named = configuration.getClassByNameOrNull(codec);
    CompressionCodec found =
        named != null && CompressionCodec.class.isAssignableFrom(named)
            ? ReflectionUtils.newInstance(named.asSubclass(CompressionCodec.class), configuration)
            : new CompressionCodecFactory(configuration).getCodecByName(codec);
    if (found == null) {
      throw new SquabException("there is no compression codec " + SquabException.quote(codec));
    }
    return found;
  }
}
