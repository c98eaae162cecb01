INSERT INTO result
SELECT channel, shop, sum(quantity), max(remark) FROM sales_gzip GROUP BY channel, shop;
