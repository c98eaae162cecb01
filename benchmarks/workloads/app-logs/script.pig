-- Per device, the distinct installed apps and the uses of each app.
-- tags: format
REGISTER '$FUNCTIONS';
DEFINE AvroStorage org.apache.pig.piggybank.storage.avro.AvroStorage();
logs = LOAD '$DATA/app_logs' USING AvroStorage();
fields = FOREACH logs GENERATE value.fields.dvc AS device,
  value.fields.data#'appInstall' AS installed:map[map[]],
  value.fields.data#'appUse' AS used:map[map[]];

listed = FOREACH fields GENERATE device, KEYSET(installed) AS apps;
installs = FOREACH (GROUP listed BY device) GENERATE
  group AS device, dev.squab.functions.MergeBags(listed.apps) AS apps;

counted = FOREACH fields GENERATE device, FLATTEN(dev.squab.functions.CountUses(used)) AS (app, uses);
totals = FOREACH (GROUP counted BY (device, app)) GENERATE
  FLATTEN(group) AS (device, app), SUM(counted.uses) AS uses;
usage = FOREACH (GROUP totals BY device) GENERATE group AS device, totals.(app, uses) AS uses;

joined = JOIN installs BY device, usage BY device;
result = FOREACH joined GENERATE installs::device AS device, apps AS apps, uses AS uses;
STORE result INTO '$OUT/text' USING PigStorage('\t', '-schema');
STORE result INTO '$OUT/avro' USING AvroStorage();
