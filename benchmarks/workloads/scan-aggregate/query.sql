INSERT INTO result
SELECT channel, sum(quantity), sum(price) FROM sales GROUP BY channel;
