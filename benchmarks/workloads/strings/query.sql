INSERT INTO result
SELECT concat(address, '|', upper(substring(url, 2, 5))), length(agent), instr(url, '?') - 1,
       lower(trim(agent)), replace(moment, 'T', ' ')
FROM requests;
