-- Splits one scan into three aggregates and three stores.
-- tags: pigmix
views = LOAD '$DATA/views' AS (user, action, seconds, term, address, time, revenue, info, links);
typed = FOREACH views GENERATE user, action, (int) seconds AS seconds, term,
  (double) revenue AS revenue;
SPLIT typed INTO known IF user IS NOT NULL, unknown IF user IS NULL;
SPLIT known INTO searching IF term IS NOT NULL, browsing IF term IS NULL;
best = FOREACH (GROUP searching BY user) GENERATE group, MAX(searching.revenue);
terms = FOREACH (GROUP unknown BY term) GENERATE group, SUM(unknown.seconds);
actions = FOREACH (GROUP browsing BY action) GENERATE group, COUNT(browsing);
STORE best INTO '$OUT/best';
STORE terms INTO '$OUT/terms';
STORE actions INTO '$OUT/actions';
