import{a,b,c}from"./chunk-IB3XM3VI.js";import"./chunk-J4XON73U.js";import"./chunk-WGYNF7TM.js";export{c as clueAt,a as loadStepStyles,b as showSteps};
