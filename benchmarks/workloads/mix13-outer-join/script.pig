-- A left outer join that few rows match.
-- tags: pigmix
views = LOAD '$DATA/views' AS (user, action, seconds, term, address, time, revenue, info, links);
members = LOAD '$DATA/members' AS (name, phone, street, city, state, zip);
paid = FOREACH views GENERATE user, revenue;
reachable = FOREACH members GENERATE name, phone;
result = JOIN paid BY user LEFT OUTER, reachable BY name;
STORE result INTO '$OUT/result';
