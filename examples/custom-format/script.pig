-- Stores rows as SequenceFiles of our own Writable, and reads them back.
-- With -p LESS=100 some uses turn negative, so the store fails and cleans up.
%default LESS 0
SET stop.on.failure true;
REGISTER '$FUNCTIONS';

lines = LOAD '$DATA/uses.tsv' AS (device:chararray, app:chararray, seconds:int);
uses = FOREACH lines GENERATE device, app, seconds - $LESS;
STORE uses INTO '$OUT/uses' USING dev.squab.functions.UseStorer();

stored = LOAD '$OUT/uses' USING dev.squab.functions.UseLoader();
totals = FOREACH (GROUP stored BY app) GENERATE group, SUM(stored.seconds);
DUMP totals;

rm $OUT/uses;
