-- Joins to a small table held in memory.
-- tags: pigmix
views = LOAD '$DATA/views' AS (user, action, seconds, term, address, time, revenue, info, links);
members = LOAD '$DATA/members' AS (name, phone, street, city, state, zip);
joined = JOIN views BY user, members BY name USING 'replicated';
result = FOREACH joined GENERATE user, revenue, city;
STORE result INTO '$OUT/result';
