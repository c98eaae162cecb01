-- Counts distinct values in each group.
-- tags: pigmix
views = LOAD '$DATA/views' AS (user, action, seconds, term, address, time, revenue, info, links);
acted = FOREACH views GENERATE user, action;
result = FOREACH (GROUP acted BY user) {
  actions = DISTINCT acted.action;
  GENERATE group, COUNT(actions);
};
STORE result INTO '$OUT/result';
