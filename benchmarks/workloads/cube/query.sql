INSERT INTO result
SELECT channel, shop, period, count(*), sum(quantity)
FROM (SELECT channel, shop, substring(day, 1, 7) AS period, quantity FROM sales)
GROUP BY CUBE (channel, shop, period);
