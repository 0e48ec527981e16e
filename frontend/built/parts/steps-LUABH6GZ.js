import{a,b,c}from"./chunk-4RIQQC5G.js";import"./chunk-MIGNIITT.js";import"./chunk-VAVSL6QZ.js";export{c as clueAt,a as loadStepStyles,b as showSteps};
