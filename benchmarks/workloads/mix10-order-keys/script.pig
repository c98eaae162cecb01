-- Orders whole rows by three keys of different types.
-- tags: pigmix
-- ordered: result 3,6,2
views = LOAD '$DATA/views' AS (user, action, seconds:int, term, address, time, revenue:double,
  info, links);
result = ORDER views BY term, revenue DESC, seconds;
STORE result INTO '$OUT/result';
