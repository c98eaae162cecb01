-- Stores with BinStorage, and aggregates what it stored.
-- tags: format
copied = LOAD '$DATA/sales' AS (id:long, customer:int, product:int, shop:int, day:chararray,
  quantity:int, price:double, channel:chararray, remark:chararray);
STORE copied INTO '$OUT/scratch' USING BinStorage();
sales = LOAD '$OUT/scratch' USING BinStorage() AS (id:long, customer:int, product:int, shop:int, day:chararray,
  quantity:int, price:double, channel:chararray, remark:chararray);
result = FOREACH (GROUP sales BY (channel, shop)) GENERATE
  FLATTEN(group), SUM(sales.quantity), MAX(sales.remark);
STORE result INTO '$OUT/result';
