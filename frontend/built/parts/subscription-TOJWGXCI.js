import{a,b,c,d}from"./chunk-CVKJD6O4.js";import"./chunk-WGYNF7TM.js";export{d as renewReminder,b as subscribe,c as unsubscribe,a as whyNoPush};
