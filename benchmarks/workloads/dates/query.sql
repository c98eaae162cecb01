INSERT INTO result
SELECT month(t), hour(t), day(t + INTERVAL 10 DAY), min(unix_seconds(t)), sum(bytes)
FROM (SELECT CAST(moment AS TIMESTAMP) AS t, bytes FROM requests) GROUP BY 1, 2, 3;
