-- A nested DISTINCT where one key has most of the rows.
-- tags: memory
sales = LOAD '$DATA/sales' AS (id:long, customer:int, product:int, shop:int, day:chararray,
  quantity:int, price:double, channel:chararray, remark:chararray);
result = FOREACH (GROUP sales BY channel) {
  remarks = DISTINCT sales.(day, remark);
  GENERATE group, COUNT_STAR(remarks);
};
STORE result INTO '$OUT/result';
