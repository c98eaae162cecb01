-- Reads through a user's LoadFunc.
-- tags: language user-code
REGISTER '$FUNCTIONS';
requests = LOAD '$DATA/requests' USING dev.squab.functions.RequestLoader()
  AS (address:chararray, url:chararray, status:int, bytes:long);
result = FOREACH (GROUP requests BY (address, status)) GENERATE FLATTEN(group), SUM(requests.bytes);
STORE result INTO '$OUT/result';
