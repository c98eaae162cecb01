-- Aggregates three distinct columns of each group.
-- tags: pigmix
-- inexact: result 2,3
views = LOAD '$DATA/views' AS (user, action, seconds, term, address, time, revenue, info, links);
acted = FOREACH views GENERATE user, action, revenue, seconds;
result = FOREACH (GROUP acted BY user) {
  actions = DISTINCT acted.action;
  revenues = DISTINCT acted.revenue;
  durations = DISTINCT acted.seconds;
  GENERATE group, COUNT(actions), SUM(revenues), AVG(durations);
};
STORE result INTO '$OUT/result';
