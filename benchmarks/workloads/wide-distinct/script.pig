-- Removes repeated rows of 500 columns from a union.
-- tags: language
today = LOAD '$DATA/wide';
archive = LOAD '$DATA/wide_archive';
result = DISTINCT (UNION today, archive);
STORE result INTO '$OUT/result';
