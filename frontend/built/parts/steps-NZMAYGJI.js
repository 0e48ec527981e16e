import{a,b,c}from"./chunk-ANZQ3SXN.js";import"./chunk-VSI4ZOQR.js";import"./chunk-LMQICCJI.js";export{c as clueAt,a as loadStepStyles,b as showSteps};
