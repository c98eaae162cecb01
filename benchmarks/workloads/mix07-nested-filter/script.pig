-- Counts two filtered parts of each group.
-- tags: pigmix
views = LOAD '$DATA/views' AS (user, action, seconds, term, address, time, revenue, info, links);
timed = FOREACH views GENERATE user, time;
result = FOREACH (GROUP timed BY user) {
  early = FILTER timed BY time < 43200;
  late = FILTER timed BY time >= 43200;
  GENERATE group, COUNT_STAR(early), COUNT_STAR(late);
};
STORE result INTO '$OUT/result';
