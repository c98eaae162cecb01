INSERT INTO result
SELECT country, count(*), sum(price)
FROM sales JOIN customers ON customer = customers.id GROUP BY country;
