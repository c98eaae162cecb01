INSERT INTO best
SELECT visitor, max(revenue) FROM views
WHERE visitor IS NOT NULL AND term IS NOT NULL GROUP BY visitor;
INSERT INTO terms
SELECT term, sum(seconds) FROM views WHERE visitor IS NULL GROUP BY term;
INSERT INTO actions
SELECT action, count(*) FROM views WHERE visitor IS NOT NULL AND term IS NULL GROUP BY action;
