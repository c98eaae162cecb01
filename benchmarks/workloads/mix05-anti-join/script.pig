-- Finds the keys that one side of a cogroup lacks.
-- tags: pigmix
views = LOAD '$DATA/views' AS (user, action, seconds, term, address, time, revenue, info, links);
users = LOAD '$DATA/users' AS (name, phone, street, city, state, zip);
seen = FOREACH views GENERATE user;
known = FOREACH users GENERATE name;
both = COGROUP known BY name, seen BY user;
strangers = FILTER both BY COUNT(known) == 0 AND group IS NOT NULL;
result = FOREACH strangers GENERATE group;
STORE result INTO '$OUT/result';
