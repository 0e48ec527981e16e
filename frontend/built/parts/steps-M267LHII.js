import{a,b,c}from"./chunk-U2DTZQV2.js";import"./chunk-QP6VOVNW.js";import"./chunk-7MJP5R4O.js";export{c as clueAt,a as loadStepStyles,b as showSteps};
