INSERT INTO result
SELECT country, category, count(*), sum(units) AS total, max(paid)
FROM (SELECT customer, country, category, sum(quantity) AS units, sum(price) AS paid
      FROM sales JOIN customers ON customer = customers.id JOIN products ON product = products.id
      GROUP BY customer, country, category)
GROUP BY country, category ORDER BY total DESC;
