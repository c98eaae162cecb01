INSERT INTO result
SELECT * FROM wide UNION SELECT * FROM wide_archive;
