import{a,b,c}from"./chunk-GQ7CUTQH.js";import"./chunk-RZMAXBAE.js";import"./chunk-I5X6W76T.js";export{c as clueAt,a as loadStepStyles,b as showSteps};
