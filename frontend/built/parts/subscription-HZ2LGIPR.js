import{a,b,c,d}from"./chunk-PZIVSSAH.js";import"./chunk-HZYPKMKI.js";export{d as renewReminder,b as subscribe,c as unsubscribe,a as whyNoPush};
