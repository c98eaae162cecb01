INSERT INTO result
SELECT nullif(regexp_extract(url, '[?&]q=([a-z]+)', 1), '') AS term, sum(bytes)
FROM requests WHERE regexp_like(agent, '(Falcon|Heron)/[0-9]+[.][0-4]') GROUP BY term;
