import{a,b,c,d}from"./chunk-QBBRD3GY.js";import"./chunk-7IKVFCWY.js";export{d as renewReminder,b as subscribe,c as unsubscribe,a as whyNoPush};
