-- Sorts whole rows.
-- tags: core memory
-- ordered: result 0
sales = LOAD '$DATA/sales' AS (id:long, customer:int, product:int, shop:int, day:chararray,
  quantity:int, price:double, channel:chararray, remark:chararray);
result = ORDER sales BY price DESC, id;
STORE result INTO '$OUT/result';
