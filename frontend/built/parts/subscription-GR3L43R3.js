import{a,b,c,d}from"./chunk-COZWMXMQ.js";import"./chunk-7MJP5R4O.js";export{d as renewReminder,b as subscribe,c as unsubscribe,a as whyNoPush};
