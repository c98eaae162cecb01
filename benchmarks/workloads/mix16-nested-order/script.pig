-- Sorts each group, and keeps its first three rows.
-- tags: pigmix
-- inexact: result 1
views = LOAD '$DATA/views' AS (user, action, seconds, term, address, time, revenue, info, links);
paid = FOREACH views GENERATE user, (double) revenue AS revenue;
result = FOREACH (GROUP paid BY user) {
  sorted = ORDER paid BY revenue DESC;
  best = LIMIT sorted 3;
  GENERATE group, SUM(best.revenue);
};
STORE result INTO '$OUT/result';
