INSERT INTO result
SELECT visitor, term, address, moment, sum(seconds) FROM views GROUP BY visitor, term, address, moment;
