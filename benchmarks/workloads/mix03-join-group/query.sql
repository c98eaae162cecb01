INSERT INTO result
SELECT name, sum(revenue) FROM views JOIN users ON visitor = name GROUP BY name;
