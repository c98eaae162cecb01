-- Joins two inputs that are sorted by the key.
-- tags: pigmix
views = LOAD '$DATA/sorted_views' AS (user, action, seconds, term, address, time, revenue, info, links);
users = LOAD '$DATA/users' AS (name, phone, street, city, state, zip);
paid = FOREACH views GENERATE user, revenue;
known = FOREACH users GENERATE name;
result = JOIN paid BY user, known BY name USING 'merge';
STORE result INTO '$OUT/result';
