-- Aggregates everything into one row.
-- tags: pigmix
-- inexact: result 1
views = LOAD '$DATA/views' AS (user, action, seconds, term, address, time, revenue, info, links);
numbers = FOREACH views GENERATE (int) seconds AS seconds, (double) revenue AS revenue;
result = FOREACH (GROUP numbers ALL) GENERATE SUM(numbers.seconds), AVG(numbers.revenue);
STORE result INTO '$OUT/result';
