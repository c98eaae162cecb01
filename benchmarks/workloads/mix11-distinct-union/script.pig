-- Unites the distinct keys of two inputs, one of 500 columns.
-- tags: pigmix
views = LOAD '$DATA/views' AS (user, action, seconds, term, address, time, revenue, info, links);
wide = LOAD '$DATA/wide';
known = FILTER views BY user IS NOT NULL;
seen = DISTINCT (FOREACH known GENERATE user);
listed = DISTINCT (FOREACH wide GENERATE $0 AS user);
result = DISTINCT (UNION seen, listed);
STORE result INTO '$OUT/result';
