INSERT INTO result
SELECT DISTINCT visitor FROM views ANTI JOIN users ON visitor = name WHERE visitor IS NOT NULL;
