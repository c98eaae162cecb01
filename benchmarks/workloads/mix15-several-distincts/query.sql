INSERT INTO result
SELECT visitor, count(DISTINCT action), sum(DISTINCT revenue), avg(DISTINCT seconds)
FROM views GROUP BY visitor;
