-- Aggregates flat Avro records.
-- tags: format
sales = LOAD '$DATA/sales_avro' USING AvroStorage();
result = FOREACH (GROUP sales BY (channel, shop)) GENERATE
  FLATTEN(group), SUM(sales.quantity), MAX(sales.remark);
STORE result INTO '$OUT/result';
