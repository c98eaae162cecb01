INSERT INTO result
SELECT * FROM sales_half JOIN shipments ON id = sale;
