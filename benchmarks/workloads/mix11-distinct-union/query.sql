INSERT INTO result
SELECT visitor FROM views WHERE visitor IS NOT NULL UNION SELECT visitor FROM wide;
