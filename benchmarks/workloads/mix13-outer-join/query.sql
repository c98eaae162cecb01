INSERT INTO result
SELECT visitor, revenue, name, phone FROM views LEFT JOIN members ON visitor = name;
