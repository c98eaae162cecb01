-- Aggregates quoted CSV.
-- tags: format
sales = LOAD '$DATA/sales_csv' USING org.apache.pig.piggybank.storage.CSVExcelStorage()
  AS (id:long, customer:int, product:int, shop:int, day:chararray,
    quantity:int, price:double, channel:chararray, remark:chararray);
result = FOREACH (GROUP sales BY (channel, shop)) GENERATE
  FLATTEN(group), SUM(sales.quantity), MAX(sales.remark);
STORE result INTO '$OUT/result';
