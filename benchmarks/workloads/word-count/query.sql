INSERT INTO result
SELECT word, count(*) FROM (SELECT explode(split(line, ' ')) AS word FROM prose) GROUP BY word;
