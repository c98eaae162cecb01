-- Counts each app's long uses. The function gets "long" from this setting.
SET long.use.seconds 300;
REGISTER '$FUNCTIONS';
DEFINE LongUses dev.squab.functions.LongUses();

uses = LOAD '$DATA/uses.tsv' AS (device:chararray, app:chararray, seconds:int);

-- On a group's bag it runs as Algebraic: each task counts its own rows, and no bag is built.
by_app = FOREACH (GROUP uses BY app) GENERATE group, LongUses(uses);
DUMP by_app;

-- After a nested ORDER it runs as an Accumulator, which gets the bag in batches.
by_device = FOREACH (GROUP uses BY device) {
  sorted = ORDER uses BY seconds;
  shortest = LIMIT sorted 20;
  GENERATE group, LongUses(shortest);
};
DUMP by_device;
