import{a,b,c,d}from"./chunk-GJPDZ2ZR.js";import"./chunk-6R3XUZFA.js";export{d as renewReminder,b as subscribe,c as unsubscribe,a as whyNoPush};
