-- Sums two columns by a key with few values.
-- tags: core
-- inexact: result 2
sales = LOAD '$DATA/sales' AS (id:long, customer:int, product:int, shop:int, day:chararray,
  quantity:int, price:double, channel:chararray, remark:chararray);
result = FOREACH (GROUP sales BY channel) GENERATE group, SUM(sales.quantity), SUM(sales.price);
STORE result INTO '$OUT/result';
