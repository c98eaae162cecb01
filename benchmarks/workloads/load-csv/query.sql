INSERT INTO result
SELECT channel, shop, sum(quantity), max(remark) FROM sales_csv GROUP BY channel, shop;
