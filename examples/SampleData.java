import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.generic.GenericRecordBuilder;

/** Writes the examples' data, the same each time: what made-up phones report of their apps. */
public class SampleData {
  private static final Schema LOG =
      new Schema.Parser()
          .parse(
              """
              {"type": "record", "name": "Log", "fields": [
                {"name": "value", "type": {"type": "record", "name": "Value", "fields": [
                  {"name": "fields", "type": {"type": "record", "name": "Fields", "fields": [
                    {"name": "data", "type": {"type": "map", "values": ["string",
                      {"type": "map", "values":
                        {"type": "map", "values": {"type": "array", "items": "long"}}}]}}]}}]}}]}
              """);
  private static final List<String> APPS =
      List.of("地图", "天气", "音乐", "手机银行", "银行助手", "象棋游戏", "赛车游戏", "Mail", "Camera");

  private final Random random = new Random(1);

  public static void main(String[] arguments) throws IOException {
    SampleData data = new SampleData();
    Path folder = Path.of(arguments[0]);
    for (String day : List.of("2024-05-30", "2024-05-31", "2024-06-01")) {
      data.writeLogs(Files.createDirectories(folder.resolve("logs").resolve(day)));
    }
    data.writeUses(folder.resolve("uses.tsv"));
  }

  private void writeLogs(Path folder) throws IOException {
    try (DataFileWriter<GenericRecord> logs = new DataFileWriter<>(new GenericDatumWriter<>(LOG))) {
      logs.create(LOG, folder.resolve("phones.avro").toFile());
      for (int i = 0; i < 8; i++) {
        Schema value = LOG.getField("value").schema();
        Object data = Map.of("dvc", device(), "appInstall", apps(1), "appUse", apps(4));
        Object fields = record(value.getField("fields").schema(), "data", data);
        logs.append(record(LOG, "value", record(value, "fields", fields)));
      }
    }
  }

  /** Lines of a device, an app and the seconds for which it was used. */
  private void writeUses(Path file) throws IOException {
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      lines.add(device() + "\t" + app() + "\t" + random.nextInt(600));
    }
    Files.write(file, lines);
  }

  /** A few apps, each with the times at which it was installed or used. */
  private Map<String, Object> apps(int mostTimes) {
    Map<String, Object> apps = new TreeMap<>();
    for (int left = random.nextInt(3); left >= 0; left--) {
      int count = 1 + random.nextInt(mostTimes);
      List<Long> times = random.longs(count, 1_717_000_000L, 1_717_200_000L).boxed().toList();
      apps.put(app(), Map.of("timelist", times));
    }
    return apps;
  }

  private String device() {
    return "phone-" + random.nextInt(6);
  }

  private String app() {
    return APPS.get(random.nextInt(APPS.size()));
  }

  private static GenericRecord record(Schema schema, String field, Object value) {
    return new GenericRecordBuilder(schema).set(field, value).build();
  }
}
