import{Va as a}from"./chunk-D7VEDTLM.js";import"./chunk-GWBE7H5S.js";export{a as showKept};
