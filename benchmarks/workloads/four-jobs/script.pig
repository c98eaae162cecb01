-- A join, two groups and an order: the chain for a cluster.
-- tags: core
-- ordered: result 1
sales = LOAD '$DATA/sales' AS (id:long, customer:int, product:int, shop:int, day:chararray,
  quantity:int, price:double, channel:chararray, remark:chararray);
customers = LOAD '$DATA/customers' AS (id:int, name:chararray, country:chararray, segment:int);
bought = JOIN customers BY id, sales BY customer;
daily = FOREACH (GROUP bought BY (country, day)) GENERATE
  FLATTEN(group) AS (country, day), SUM(bought.quantity) AS units;
best = FOREACH (GROUP daily BY country) GENERATE group, MAX(daily.units) AS units, COUNT(daily);
result = ORDER best BY units DESC;
STORE result INTO '$OUT/result';
