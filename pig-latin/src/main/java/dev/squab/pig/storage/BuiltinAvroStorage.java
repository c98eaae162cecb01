package dev.squab.pig.storage;

import dev.squab.format.FileSplit;
import dev.squab.format.avro.AvroLayout;
import dev.squab.format.avro.AvroSource;
import dev.squab.format.avro.AvroTypes;
import dev.squab.task.SquabException;
import java.io.IOException;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericContainer;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.impl.PigContext;
import org.jspecify.annotations.Nullable;

/** What {@code AvroStorage} names in a script: {@code AvroStorage('schema or name', 'options')}. */
public final class BuiltinAvroStorage extends AvroFunction {
  private final String schemaOrName;
  private final CommandLine options;

  public BuiltinAvroStorage() throws ParseException {
    this("");
  }

  public BuiltinAvroStorage(String schemaOrName) throws ParseException {
    this(schemaOrName, "");
  }

  public BuiltinAvroStorage(String schemaOrName, String options) throws ParseException {
    this.schemaOrName = schemaOrName.strip();
    // Recursive schemas and names with colons need no asking for.
    Options known =
        new Options()
            .addOption("n", "namespace", true, "")
            .addOption("f", "schemafile", true, "")
            .addOption("c", "schemaclass", true, "")
            .addOption("e", "examplefile", true, "")
            .addOption("r", "allowrecursive", false, "")
            .addOption("d", "doublecolons", false, "");
    this.options = new DefaultParser().parse(known, options.split(" +", -1));
  }

  @Override
  AvroPigSchema dialect() {
    return AvroPigSchema.BUILTIN;
  }

  @Override
  @Nullable Schema givenSchema(Configuration configuration) throws IOException {
    if (options.hasOption('f')) {
      return readSchemaFile(options.getOptionValue('f'), configuration);
    }
    if (options.hasOption('c')) {
      Object sample = PigContext.instantiateFuncFromSpec(options.getOptionValue('c'));
      if (sample instanceof GenericContainer record) {
        return record.getSchema();
      }
      throw new SquabException(options.getOptionValue('c') + " is not a class that Avro made");
    }
    if (options.hasOption('e')) {
      return schemaOfFiles(options.getOptionValue('e'), configuration);
    }
    return schemaOrName.matches("(?s)[{\\[\"].*") ? AvroTypes.parse(schemaOrName) : null;
  }

  /** That of the file which was changed last. */
  @Override
  Schema chooseSchema(List<FileSplit> files, Configuration configuration) throws IOException {
    FileSplit newest = files.get(0);
    for (FileSplit file : files) {
      newest = file.modified() >= newest.modified() ? file : newest;
    }
    return AvroSource.schemaOf(newest, configuration);
  }

  @Override
  Schema writerSchema(dev.squab.type.@Nullable Schema columns, Configuration configuration)
      throws IOException {
    Schema given = givenSchema(configuration);
    String name = schemaOrName.isEmpty() ? "pig_output" : schemaOrName;
    return given != null
        ? given
        : new AvroLayout().record(required(columns), name, options.getOptionValue('n'));
  }

  @Override
  boolean writesBare(dev.squab.type.Schema columns, Schema schema) {
    return false;
  }
}
