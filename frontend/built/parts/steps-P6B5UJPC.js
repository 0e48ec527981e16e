import{a,b,c}from"./chunk-E6R7O74Y.js";import"./chunk-4IP4IOSQ.js";import"./chunk-HZYPKMKI.js";export{c as clueAt,a as loadStepStyles,b as showSteps};
