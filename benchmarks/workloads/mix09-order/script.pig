-- Orders whole rows by one skewed, untyped key.
-- tags: pigmix
-- ordered: result 3
views = LOAD '$DATA/views' AS (user, action, seconds, term, address, time, revenue, info, links);
result = ORDER views BY term;
STORE result INTO '$OUT/result';
