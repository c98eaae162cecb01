-- Ranks rows by a key with ties.
-- tags: language
sales = LOAD '$DATA/sales' AS (id:long, customer:int, product:int, shop:int, day:chararray,
  quantity:int, price:double, channel:chararray, remark:chararray);
priced = FOREACH sales GENERATE id, price;
result = RANK priced BY price DESC;
STORE result INTO '$OUT/result';
