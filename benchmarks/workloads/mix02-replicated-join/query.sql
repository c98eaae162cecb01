INSERT INTO result
SELECT visitor, revenue, city FROM views JOIN members ON visitor = name;
