INSERT INTO result
SELECT * FROM views ORDER BY term;
