import{Ka as a,La as b,Ma as c}from"./chunk-D7VEDTLM.js";import"./chunk-GWBE7H5S.js";export{c as clueAt,a as loadStepStyles,b as showSteps};
