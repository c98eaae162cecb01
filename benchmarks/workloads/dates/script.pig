-- Parses, shifts and takes apart a time on every row.
-- tags: language
requests = LOAD '$DATA/requests' AS (address:chararray, time:chararray, url:chararray,
  status:int, bytes:long, agent:chararray);
timed = FOREACH requests GENERATE ToDate(time, 'yyyy-MM-dd\'T\'HH:mm:ss') AS time, bytes;
parts = FOREACH timed GENERATE GetMonth(time) AS month, GetHour(time) AS hour,
  GetDay(AddDuration(time, 'P10D')) AS due, ToUnixTime(time) AS epoch, bytes;
result = FOREACH (GROUP parts BY (month, hour, due)) GENERATE
  FLATTEN(group), MIN(parts.epoch), SUM(parts.bytes);
STORE result INTO '$OUT/result';
