-- Copies text to a folder for each value of a key.
-- tags: format
sales = LOAD '$DATA/sales' AS (id:long, customer:int, product:int, shop:int, day:chararray,
  quantity:int, price:double, channel:chararray, remark:chararray);
STORE sales INTO '$OUT/result' USING org.apache.pig.piggybank.storage.MultiStorage('$OUT/result', '7');
