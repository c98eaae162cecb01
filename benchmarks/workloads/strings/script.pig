-- Applies string functions to every row.
-- tags: language
requests = LOAD '$DATA/requests' AS (address:chararray, time:chararray, url:chararray,
  status:int, bytes:long, agent:chararray);
result = FOREACH requests GENERATE
  CONCAT(address, '|', UPPER(SUBSTRING(url, 1, 6))), SIZE(agent), INDEXOF(url, '?', 0),
  LOWER(TRIM(agent)), REPLACE(time, 'T', ' ');
STORE result INTO '$OUT/result';
