package dev.squab.peers;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Joins a device's installed apps to its uses, and writes the row as text and as Avro. */
class AppLogJoin extends Reducer<Text, Text, Text, Text> {
  static final String AVRO_FOLDER = "applogs.avro.folder";

  private static final Schema APP =
      SchemaBuilder.record("App").fields().requiredString("app").endRecord();
  private static final Schema USE =
      SchemaBuilder.record("Use").fields().requiredString("app").requiredLong("uses").endRecord();
  private static final Schema DEVICE =
      SchemaBuilder.record("Device")
          .fields()
          .requiredString("device")
          .name("apps")
          .type(Schema.createArray(APP))
          .noDefault()
          .name("uses")
          .type(Schema.createArray(USE))
          .noDefault()
          .endRecord();

  private final DataFileWriter<GenericRecord> avro =
      new DataFileWriter<>(new GenericDatumWriter<GenericRecord>());

  @Override
  protected void setup(Context context) throws IOException {
    String name = "part-" + context.getTaskAttemptID().getTaskID().getId() + ".avro";
    Path file = new Path(context.getConfiguration().get(AVRO_FOLDER), name);
    avro.create(DEVICE, file.getFileSystem(context.getConfiguration()).create(file));
  }

  @Override
  protected void reduce(Text device, Iterable<Text> lists, Context context)
      throws IOException, InterruptedException {
    List<GenericRecord> apps = new ArrayList<>();
    List<GenericRecord> uses = new ArrayList<>();
    StringJoiner appText = new StringJoiner("),(", "{(", ")}");
    StringJoiner useText = new StringJoiner("),(", "{(", ")}");
    for (Text list : lists) {
      for (String entry : list.toString().split(",")) {
        int equals = entry.indexOf('=');
        if (equals < 0) {
          apps.add(record(APP, entry));
          appText.add(entry);
        } else {
          uses.add(
              record(USE, entry.substring(0, equals), Long.valueOf(entry.substring(equals + 1))));
          useText.add(entry.replace('=', ','));
        }
      }
    }
    if (!apps.isEmpty() && !uses.isEmpty()) {
      context.write(device, new Text(appText + "\t" + useText));
      avro.append(record(DEVICE, device.toString(), apps, uses));
    }
  }

  @Override
  protected void cleanup(Context context) throws IOException {
    avro.close();
  }

  private static GenericRecord record(Schema schema, Object... values) {
    GenericRecord record = new GenericData.Record(schema);
    for (int i = 0; i < values.length; i++) {
      record.put(i, values[i]);
    }
    return record;
  }
}
