-- Hands the whole input to a function as one bag.
-- tags: memory user-code
REGISTER '$FUNCTIONS';
sales = LOAD '$DATA/sales' AS (id:long, customer:int, product:int, shop:int, day:chararray,
  quantity:int, price:double, channel:chararray, remark:chararray);
result = FOREACH (GROUP sales ALL) GENERATE dev.squab.functions.Checksum(sales);
STORE result INTO '$OUT/result';
