INSERT INTO result
SELECT visitor, count(DISTINCT action) FROM views GROUP BY visitor;
