import{Sa as a,Ta as b,Ua as c}from"./chunk-D7VEDTLM.js";import"./chunk-GWBE7H5S.js";export{a as fetchAhead,c as fetchNow,b as wantFetching};
