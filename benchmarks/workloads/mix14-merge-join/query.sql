INSERT INTO result
SELECT visitor, revenue, name FROM sorted_views JOIN users ON visitor = name;
