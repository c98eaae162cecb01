-- Joins two large inputs.
-- tags: memory
sales = LOAD '$DATA/sales_half' AS (id:long, customer:int, product:int, shop:int, day:chararray,
  quantity:int, price:double, channel:chararray, remark:chararray);
shipments = LOAD '$DATA/shipments' AS (sale:long, carrier:chararray, days:int, note:chararray);
result = JOIN sales BY id, shipments BY sale;
STORE result INTO '$OUT/result';
