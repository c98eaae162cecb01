package dev.squab.benchmark.data;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericRecord;

/** Reports from phones. The device sits beside the map: Pig refuses a map of strings and maps. */
final class AppLogs {
  static final Schema LOG =
      new Schema.Parser()
          .parse(
              """
              {"type": "record", "name": "Log", "fields": [
                {"name": "key", "type": "long"},
                {"name": "value", "type": {"type": "record", "name": "Value", "fields": [
                  {"name": "address", "type": "string"},
                  {"name": "fields", "type": {"type": "record", "name": "Fields", "fields": [
                    {"name": "dvc", "type": "string"},
                    {"name": "data", "type": {"type": "map", "values": {"type": "map", "values":
                      {"type": "map", "values": {"type": "array", "items": "long"}}}}}]}}]}}]}
              """);

  private static final Schema VALUE = LOG.getField("value").schema();
  private static final Schema FIELDS = VALUE.getField("fields").schema();
  private static final double DEVICES = 300;
  private static final int APPS = 5_000;

  private AppLogs() {}

  static Object[] log(long number, Dice dice, Size size) {
    int device = dice.below(size.scale(DEVICES));
    Map<String, Object> data = new LinkedHashMap<>();
    data.put("appInstall", apps(device, dice, 12, 1));
    data.put("appUse", apps(device, dice, 10, 8));
    data.put("appUpdate", apps(device, dice, 3, 2));
    GenericRecord fields = new GenericData.Record(FIELDS);
    fields.put("dvc", Long.toHexString((device + 1) * 0x9E3779B97F4A7C15L));
    fields.put("data", data);
    GenericRecord value = new GenericData.Record(VALUE);
    value.put("address", dice.address());
    value.put("fields", fields);
    return new Object[] {number, value};
  }

  /** Some of the 25 apps that this device has, each with its times. */
  private static Map<String, Object> apps(int device, Dice dice, int mostApps, int mostTimes) {
    Map<String, Object> apps = new LinkedHashMap<>();
    for (int left = 1 + dice.below(mostApps); left > 0; left--) {
      List<Long> times = new ArrayList<>();
      for (int time = dice.below(mostTimes); time >= 0; time--) {
        times.add(1_700_000_000_000L + dice.below(Integer.MAX_VALUE));
      }
      String app = new Dice(25L * device + dice.below(25)).word(APPS);
      apps.put("com." + app + ".app", Map.of("timelist", times));
    }
    return apps;
  }
}
