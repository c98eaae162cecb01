INSERT INTO result
SELECT country, max(units) AS best, count(*)
FROM (SELECT country, day, sum(quantity) AS units
      FROM sales JOIN customers ON customer = customers.id GROUP BY country, day)
GROUP BY country ORDER BY best DESC;
