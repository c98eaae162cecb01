INSERT INTO result
SELECT rank() OVER (ORDER BY price DESC), id, price FROM sales;
