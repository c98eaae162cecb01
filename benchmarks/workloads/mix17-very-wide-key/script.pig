-- Groups by 24 fields.
-- tags: pigmix
-- inexact: result 24
profiles = LOAD '$DATA/profiles' AS (seconds, c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11, c12, c13, c14, c15,
  c16, c17, c18, c19, c20, c21, c22, c23);
grouped = GROUP profiles BY (c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11, c12, c13, c14, c15,
  c16, c17, c18, c19, c20, c21, c22, c23);
result = FOREACH grouped GENERATE FLATTEN(group), SUM(profiles.seconds);
STORE result INTO '$OUT/result';
