-- Filters by one regular expression and groups by another.
-- tags: language
requests = LOAD '$DATA/requests' AS (address:chararray, time:chararray, url:chararray,
  status:int, bytes:long, agent:chararray);
browsers = FILTER requests BY agent MATCHES '.*(Falcon|Heron)/[0-9]+[.][0-4].*';
searches = FOREACH browsers GENERATE REGEX_EXTRACT(url, '[?&]q=([a-z]+)', 1) AS term, bytes;
result = FOREACH (GROUP searches BY term) GENERATE group, SUM(searches.bytes);
STORE result INTO '$OUT/result';
