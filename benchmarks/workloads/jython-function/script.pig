-- Calls a Jython function on every row.
-- tags: language user-code
REGISTER '$HERE/functions.py' USING jython AS python;
requests = LOAD '$DATA/requests' AS (address:chararray, time:chararray, url:chararray,
  status:int, bytes:long, agent:chararray);
parts = FOREACH requests GENERATE python.section(url) AS section, bytes;
result = FOREACH (GROUP parts BY section) GENERATE group, SUM(parts.bytes);
STORE result INTO '$OUT/result';
