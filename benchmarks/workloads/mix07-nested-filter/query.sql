INSERT INTO result
SELECT visitor, count(*) FILTER (WHERE moment < 43200), count(*) FILTER (WHERE moment >= 43200)
FROM views GROUP BY visitor;
