-- Two joins, two groups and an order.
-- tags: core
-- ordered: result 3
-- inexact: result 4
sales = LOAD '$DATA/sales' AS (id:long, customer:int, product:int, shop:int, day:chararray,
  quantity:int, price:double, channel:chararray, remark:chararray);
customers = LOAD '$DATA/customers' AS (id:int, name:chararray, country:chararray, segment:int);
products = LOAD '$DATA/products' AS (id:int, name:chararray, category:chararray);
bought = JOIN customers BY id, sales BY customer;
described = JOIN products BY id, bought BY product;
spending = FOREACH (GROUP described BY (customer, country, category)) GENERATE
  FLATTEN(group) AS (customer, country, category),
  SUM(described.quantity) AS units, SUM(described.price) AS paid;
markets = FOREACH (GROUP spending BY (country, category)) GENERATE
  FLATTEN(group), COUNT(spending), SUM(spending.units) AS units, MAX(spending.paid);
result = ORDER markets BY units DESC;
STORE result INTO '$OUT/result';
