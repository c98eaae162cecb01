-- Hands each whole bag to a function that is not algebraic.
-- tags: language user-code
REGISTER '$FUNCTIONS';
sales = LOAD '$DATA/sales' AS (id:long, customer:int, product:int, shop:int, day:chararray,
  quantity:int, price:double, channel:chararray, remark:chararray);
result = FOREACH (GROUP sales BY product) GENERATE group, dev.squab.functions.Median(sales.shop);
STORE result INTO '$OUT/result';
