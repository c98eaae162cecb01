-- A search engine's day, hour by hour: how many sessions began, how many of those were by users
-- who came more than once, and the three terms that most users searched for.
%default LOG 'examples/search-log/searches.log'

searches = load '$LOG' as (user:chararray, stamp:chararray, query:chararray);

-- A session begins with a search that follows half an hour without one by the same user.
seconds = foreach searches generate user, ToUnixTime(ToDate(stamp, 'yyMMddHHmmss', 'UTC')) as second,
    SUBSTRING(stamp, 6, 8) as hour;
moments = distinct seconds;
numbered = rank moments by user, second;
earlier = foreach numbered generate $0 + 1 as successor, user, second;
pairs = join numbered by ($0, user) left outer, earlier by (successor, user);
gaps = filter pairs by earlier::second is null or numbered::second - earlier::second > 30 * 60;
sessions = foreach gaps generate numbered::user as user, hour;

users = foreach (group sessions by user) generate group as user, COUNT(sessions) as visits;
known = join sessions by user, users by user;
traffic = foreach (group known by hour) {
  repeated = filter known by visits > 1;
  generate group as hour, COUNT(known) as begun, COUNT(repeated) as by_regulars;
};

terms = foreach (filter searches by query is not null) generate
    SUBSTRING(stamp, 6, 8) as hour, user, flatten(TOKENIZE(LOWER(query), ' +",')) as term;
askers = distinct (filter terms by SIZE(term) > 3);
counts = foreach (group askers by (hour, term)) generate flatten(group) as (hour, term), COUNT(askers) as n;
favourites = foreach (group counts by hour) {
  ranked = order counts by n desc, term;
  best = limit ranked 3;
  generate group as hour, best.(term, n) as terms;
};

joined = join traffic by hour, favourites by hour;
hours = foreach joined generate traffic::hour as hour, begun, by_regulars, terms;
report = order hours by hour;
dump report;
