-- Groups by a key that nearly every row has to itself.
-- tags: memory
sales = LOAD '$DATA/sales' AS (id:long, customer:int, product:int, shop:int, day:chararray,
  quantity:int, price:double, channel:chararray, remark:chararray);
result = FOREACH (GROUP sales BY (customer, day, remark)) GENERATE FLATTEN(group), SUM(sales.quantity);
STORE result INTO '$OUT/result';
