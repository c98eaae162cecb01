INSERT INTO result
SELECT * FROM sales ORDER BY price DESC, id;
