-- Counts words.
-- tags: core
lines = LOAD '$DATA/prose' USING TextLoader() AS (line:chararray);
words = FOREACH lines GENERATE FLATTEN(TOKENIZE(line)) AS word;
result = FOREACH (GROUP words BY word) GENERATE group, COUNT(words);
STORE result INTO '$OUT/result';
