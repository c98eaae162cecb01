package dev.squab.pig.storage;

import java.util.List;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.pig.ResourceSchema;
import org.apache.pig.backend.hadoop.datastorage.ConfigurationUtil;
import org.apache.pig.impl.io.FileSpec;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.logical.Util;
import org.apache.pig.newplan.logical.relational.LOStore;
import org.apache.pig.newplan.logical.relational.LogicalSchema;
import org.jspecify.annotations.Nullable;

/**
 * A STORE statement, and the script's settings.
 *
 * @param ragged whether each row arrives as the tuple in an only column
 */
record Store(LOStore operator, boolean ragged, Properties settings) {
  static final String GZIP = "org.apache.hadoop.io.compress.GzipCodec";
  static final String BZIP2 = "org.apache.hadoop.io.compress.BZip2Codec";

  String location() {
    return operator.getFileSpec().getFileName();
  }

  List<String> arguments() {
    return argumentsOf(operator.getFileSpec());
  }

  String argument(int index, String otherwise) {
    return index < arguments().size() ? arguments().get(index) : otherwise;
  }

  static List<String> argumentsOf(FileSpec statement) {
    String[] arguments = statement.getFuncSpec().getCtorArgs();
    return arguments == null ? List.of() : List.of(arguments);
  }

  Configuration configuration() {
    return ConfigurationUtil.toConfiguration(settings);
  }

  /** Whether Hadoop's own setting asks for compressed output. */
  static boolean compresses(Configuration configuration) {
    return configuration.getBoolean(
        FileOutputFormat.COMPRESS, configuration.getBoolean("mapred.output.compress", false));
  }

  /** The codec that Hadoop's own settings ask for, or null if they ask for no compression. */
  @Nullable String hadoopCodec(String unlessNamed) {
    Configuration configuration = configuration();
    return compresses(configuration)
        ? configuration.get(
            FileOutputFormat.COMPRESS_CODEC,
            configuration.get("mapred.output.compression.codec", unlessNamed))
        : null;
  }

  /** The schema as Pig shows it to a storer. */
  @Nullable ResourceSchema schema() throws FrontendException {
    LogicalSchema schema = operator.getSchema();
    return schema == null
        ? null
        : new ResourceSchema(Util.translateSchema(schema), operator.getSortInfo());
  }
}
