-- A nested ORDER where one key has most of the rows.
-- tags: memory
-- ordered: result 0 within 7
sales = LOAD '$DATA/sales' AS (id:long, customer:int, product:int, shop:int, day:chararray,
  quantity:int, price:double, channel:chararray, remark:chararray);
result = FOREACH (GROUP sales BY channel) {
  sorted = ORDER sales BY price, id;
  GENERATE FLATTEN(sorted);
};
STORE result INTO '$OUT/result';
