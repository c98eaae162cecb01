-- The devices that installed a banking app and played a game, in one report of May,
-- with the number of such reports that name each app.
REGISTER '$FUNCTIONS';
REGISTER '$DATAFU';
DEFINE AvroStorage org.apache.pig.piggybank.storage.avro.AvroStorage();
DEFINE HasBank dev.squab.functions.AnyEntryMatches('.*银行.*');
DEFINE HasGame dev.squab.functions.AnyKeyMatches('.*(游戏|象棋).*');
DEFINE CountEach datafu.pig.bags.CountEach('flatten');

logs = LOAD '$DATA/logs/2024-05-*/*.avro' USING AvroStorage();
maps = FOREACH logs GENERATE
  value.fields.data#'dvc' AS device:chararray,
  value.fields.data#'appInstall' AS install:map[map[]],
  value.fields.data#'appUse' AS use:map[map[]];
reports = FOREACH maps GENERATE device, KEYSET(install) AS installed, use;

chosen = FILTER reports BY HasBank(installed) AND HasGame(use);
used = FOREACH chosen GENERATE device, FLATTEN(KEYSET(use)) AS app;
counts = FOREACH (GROUP used BY device) GENERATE group AS device, FLATTEN(CountEach(used.app));
DUMP counts;
