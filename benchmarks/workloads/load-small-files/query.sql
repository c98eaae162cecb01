INSERT INTO result
SELECT channel, shop, sum(quantity), max(remark) FROM sales_small GROUP BY channel, shop;
