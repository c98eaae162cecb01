-- Copies text to quoted CSV.
-- tags: format
sales = LOAD '$DATA/sales' AS (id:long, customer:int, product:int, shop:int, day:chararray,
  quantity:int, price:double, channel:chararray, remark:chararray);
STORE sales INTO '$OUT/result' USING org.apache.pig.piggybank.storage.CSVExcelStorage(',', 'NO_MULTILINE', 'UNIX');
