INSERT INTO result
SELECT visitor, count(nullif(CASE WHEN action = 1 THEN regexp_extract(info, 'a#([a-z]+)', 1)
                                  WHEN action <> 1 THEN regexp_extract(link, 'b#([a-z]+)', 1) END, ''))
FROM (SELECT visitor, action, info, explode(split(replace(links, '),(', '~'), '~')) AS link FROM views)
GROUP BY visitor;
