import{a,b,c}from"./chunk-GPHXBYGZ.js";import"./chunk-RGBFTR2N.js";import"./chunk-7IKVFCWY.js";export{c as clueAt,a as loadStepStyles,b as showSteps};
