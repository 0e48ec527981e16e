import{a,b,c}from"./chunk-DJEKQSV5.js";import"./chunk-6CQASJGG.js";import"./chunk-6R3XUZFA.js";export{c as clueAt,a as loadStepStyles,b as showSteps};
