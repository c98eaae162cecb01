INSERT INTO result
SELECT sum(seconds), avg(revenue) FROM views;
