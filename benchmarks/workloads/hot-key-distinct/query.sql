INSERT INTO result
SELECT channel, count(*) FROM (SELECT DISTINCT channel, day, remark FROM sales) GROUP BY channel;
