INSERT INTO result
SELECT visitor, sum(revenue)
FROM (SELECT visitor, revenue, row_number() OVER (PARTITION BY visitor ORDER BY revenue DESC) AS place
      FROM views)
WHERE place <= 3 GROUP BY visitor;
