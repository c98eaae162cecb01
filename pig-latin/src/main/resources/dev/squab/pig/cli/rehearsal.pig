%default OUT out
set default_parallel 2;
define join_text CONCAT();
rmf $OUT

typed = load '$IN' as (name:chararray, n:int, x:double, m:map[], b:{(k:chararray, v:long)}, day);
untyped = load '$IN' using PigStorage('\t') as (a, c);
schemaless = load '$IN';
lines = load '$IN' using TextLoader() as (line:chararray);

kept = filter typed by (n > 0 and name matches '.*n.*') or x is null or not name == 'x';
computed = foreach kept generate name, n * 2 + 1 as n, x / 2.0 - 1 as x, m#'k' as v, flatten(b),
  (n % 2 == 0 ? UPPER(name) : join_text(LOWER(name), SUBSTRING(name, 0, 1))) as label,
  (case n when 1 then 'one' else 'more' end), SIZE(name), ROUND(x), (chararray) n as text,
  REGEX_EXTRACT(name, '(.)', 1), REPLACE(name, 'a', 'b'), GetYear(ToDate((chararray) day)),
  STRSPLIT(name, 'n'), TOTUPLE(n, x);
store computed into '$OUT/computed';

words = foreach lines generate flatten(TOKENIZE(line)) as word;
counts = foreach (group words by word) generate group, COUNT(words) as n;
top = limit (order counts by n desc, group) 10;
store top into '$OUT/top' using PigStorage(',');

joined = join typed by name, untyped by $0;
small = join schemaless by (long) $1 left outer, counts by n using 'replicated';
pairs = group joined by (name, n);
sums = foreach pairs generate flatten(group),
  SUM(joined.$2), AVG(joined.$1), MIN(joined.$0), MAX(joined.$2), COUNT_STAR(joined);
store sums into '$OUT/sums';
store small into '$OUT/small';

both = cogroup typed by name, words by word;
nested = foreach both {
  some = filter typed by n > 0;
  once = distinct words.word;
  sorted = order typed by x;
  first = limit sorted 1;
  generate group, COUNT(some), COUNT(once), first.x, IsEmpty(words), BagToString(once), typed;
};
store nested into '$OUT/nested';
best = foreach (group typed by name) {
  sorted = order typed by x desc;
  first = limit sorted 1;
  generate flatten(first);
};
store best into '$OUT/best';

split typed into low if n < 2, high otherwise;
everything = distinct (foreach (union low, high) generate name, n);
total = foreach (group typed all) generate SUM(typed.n) as n;
ranked = rank everything by n;
shares = foreach ranked generate $0, name, n / total.n;
store shares into '$OUT/shares';
crossed = cross everything, total;
cubed = cube crossed by cube(name);
cells = foreach cubed generate flatten(group), COUNT_STAR(cube);
store cells into '$OUT/cells.bz2';

register 'rehearsal.py' using jython as python;
called = foreach (sample typed 0.99) generate python.shout(name), n, x,
  org.apache.pig.piggybank.evaluation.string.Reverse(name) as reversed, ToString(CurrentTime()),
  ToString(AddDuration(ToDate('2020-01', 'yyyy-MM'), 'P1D'), 'yyyy-MM-dd');
streamed = stream everything through `cat` as (name:chararray, n:int);
store called into '$OUT/called.gz';
store streamed into '$OUT/avro' using AvroStorage();
store streamed into '$OUT/json' using JsonStorage();
store streamed into '$OUT/binary' using BinStorage();
store streamed into '$OUT/csv' using org.apache.pig.piggybank.storage.CSVExcelStorage();
store streamed into '$OUT/folders' using org.apache.pig.piggybank.storage.MultiStorage('unused', '1');
exec;
avro = load '$OUT/avro' using AvroStorage();
json = load '$OUT/json' using JsonLoader();
binary = load '$OUT/binary' using BinStorage();
csv = load '$OUT/csv' using org.apache.pig.piggybank.storage.CSVExcelStorage();
zipped = load '$OUT/{called.gz,cells.bz2}';
formats = union avro, json, binary, csv, zipped;
store formats into '$OUT/formats';

describe sums;
again = order (load '$OUT/top' using PigStorage(',')) by $0;
dump again;
