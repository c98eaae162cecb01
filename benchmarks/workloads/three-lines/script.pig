-- The smallest useful script.
-- tags: core
sales = LOAD '$DATA/sales';
result = FILTER sales BY (int) $3 == 7;
STORE result INTO '$OUT/result';
