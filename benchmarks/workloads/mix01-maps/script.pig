-- Looks keys up in a map and in a flattened bag of maps.
-- tags: pigmix
views = LOAD '$DATA/views' AS (user, action, seconds, term, address, time, revenue,
  info:map[], links:bag{link:tuple(fields:map[])});
followed = FOREACH views GENERATE user, (int) action AS action, info, FLATTEN(links) AS link;
picked = FOREACH followed GENERATE user, (action == 1 ? info#'a' : link#'b') AS value;
result = FOREACH (GROUP picked BY user) GENERATE group, COUNT(picked.value);
STORE result INTO '$OUT/result';
