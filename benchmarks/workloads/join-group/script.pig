-- Joins, then groups by another key.
-- tags: core
-- inexact: result 2
sales = LOAD '$DATA/sales' AS (id:long, customer:int, product:int, shop:int, day:chararray,
  quantity:int, price:double, channel:chararray, remark:chararray);
customers = LOAD '$DATA/customers' AS (id:int, name:chararray, country:chararray, segment:int);
joined = JOIN customers BY id, sales BY customer;
result = FOREACH (GROUP joined BY country) GENERATE group, COUNT_STAR(joined), SUM(joined.price);
STORE result INTO '$OUT/result';
