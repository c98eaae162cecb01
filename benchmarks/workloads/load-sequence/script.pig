-- Aggregates a SequenceFile.
-- tags: format
lines = LOAD '$DATA/prose_sequence' USING org.apache.pig.piggybank.storage.SequenceFileLoader()
  AS (number:long, line:chararray);
result = FOREACH (GROUP lines BY SIZE(line)) GENERATE group, MAX(lines.number);
STORE result INTO '$OUT/result';
