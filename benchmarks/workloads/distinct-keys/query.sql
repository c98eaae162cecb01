INSERT INTO result
SELECT customer, day, remark, sum(quantity) FROM sales GROUP BY customer, day, remark;
