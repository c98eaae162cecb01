-- Groups by four fields, which leaves nearly every row.
-- tags: pigmix
views = LOAD '$DATA/views' AS (user, action, seconds, term, address, time, revenue, info, links);
timed = FOREACH views GENERATE user, term, address, time, (int) seconds AS seconds;
grouped = GROUP timed BY (user, term, address, time);
result = FOREACH grouped GENERATE FLATTEN(group), SUM(timed.seconds);
STORE result INTO '$OUT/result';
