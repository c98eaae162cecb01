-- Joins, then groups by the same key.
-- tags: pigmix
-- inexact: result 1
views = LOAD '$DATA/views' AS (user, action, seconds, term, address, time, revenue, info, links);
users = LOAD '$DATA/users' AS (name, phone, street, city, state, zip);
paid = FOREACH views GENERATE user, (double) revenue AS revenue;
joined = JOIN users BY name, paid BY user;
result = FOREACH (GROUP joined BY name) GENERATE group, SUM(joined.revenue);
STORE result INTO '$OUT/result';
