INSERT INTO result
SELECT * FROM sales ORDER BY channel, price, id;
