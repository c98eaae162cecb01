-- Aggregates over every combination of three dimensions.
-- tags: language
sales = LOAD '$DATA/sales' AS (id:long, customer:int, product:int, shop:int, day:chararray,
  quantity:int, price:double, channel:chararray, remark:chararray);
facts = FOREACH sales GENERATE channel, shop, SUBSTRING(day, 0, 7) AS month, quantity;
cubed = CUBE facts BY CUBE(channel, shop, month);
result = FOREACH cubed GENERATE FLATTEN(group), COUNT_STAR(cube), SUM(cube.quantity);
STORE result INTO '$OUT/result';
