-- Calls a Java function on every row.
-- tags: language user-code
REGISTER '$FUNCTIONS';
sales = LOAD '$DATA/sales' AS (id:long, customer:int, product:int, shop:int, day:chararray,
  quantity:int, price:double, channel:chararray, remark:chararray);
marked = FOREACH sales GENERATE dev.squab.functions.Initials(remark) AS initials, quantity;
result = FOREACH (GROUP marked BY initials) GENERATE group, SUM(marked.quantity);
STORE result INTO '$OUT/result';
