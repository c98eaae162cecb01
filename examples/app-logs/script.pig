-- For each device, its distinct installed apps and how often it used each app.
-- By hand this is four MapReduce jobs; here it is one DAG.
REGISTER '$FUNCTIONS';
DEFINE AvroStorage org.apache.pig.piggybank.storage.avro.AvroStorage();
DEFINE CountUses dev.squab.functions.CountUses();
DEFINE MergeBags dev.squab.functions.MergeBags();

logs = LOAD '$DATA/logs' USING AvroStorage();
reports = FOREACH logs GENERATE
  value.fields.data#'dvc' AS device:chararray,
  value.fields.data#'appInstall' AS install:map[map[]],
  value.fields.data#'appUse' AS use:map[map[]];

listed = FOREACH reports GENERATE device, KEYSET(install) AS apps;
installs = FOREACH (GROUP listed BY device) {
  lists = FOREACH listed GENERATE apps;
  GENERATE group AS device, MergeBags(lists) AS apps;
};

counted = FOREACH reports GENERATE device, FLATTEN(CountUses(use)) AS (app, uses);
totals = FOREACH (GROUP counted BY (device, app)) GENERATE
  FLATTEN(group) AS (device, app), SUM(counted.uses) AS uses;
usage = FOREACH (GROUP totals BY device) GENERATE group AS device, totals.(app, uses) AS uses;

joined = JOIN installs BY device, usage BY device;
devices = FOREACH joined GENERATE installs::device AS device, apps AS apps, uses AS uses;
STORE devices INTO '$OUT/avro' USING AvroStorage();
STORE devices INTO '$OUT/text' USING PigStorage('\t', '-schema');
