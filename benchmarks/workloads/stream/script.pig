-- Streams every row through a command.
-- tags: language user-code
sales = LOAD '$DATA/sales' AS (id:long, customer:int, product:int, shop:int, day:chararray,
  quantity:int, price:double, channel:chararray, remark:chararray);
narrow = STREAM sales THROUGH `cut -f 4,6` AS (shop:int, quantity:int);
result = FOREACH (GROUP narrow BY shop) GENERATE group, SUM(narrow.quantity);
STORE result INTO '$OUT/result';
