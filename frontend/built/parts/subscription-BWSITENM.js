import{a,b,c,d}from"./chunk-ANLRCOWC.js";import"./chunk-LMQICCJI.js";export{d as renewReminder,b as subscribe,c as unsubscribe,a as whyNoPush};
