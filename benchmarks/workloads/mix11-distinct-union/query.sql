INSERT INTO result
SELECT visitor FROM views UNION SELECT visitor FROM wide;
