INSERT INTO result
SELECT channel, shop, sum(quantity), max(remark) FROM sales_json GROUP BY channel, shop;
