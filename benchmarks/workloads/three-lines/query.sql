INSERT INTO result
SELECT * FROM sales WHERE shop = 7;
