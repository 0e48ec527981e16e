import{Fb as a,Gb as b,Hb as c,Ib as d}from"./chunk-D7VEDTLM.js";import"./chunk-GWBE7H5S.js";export{d as renewReminder,b as subscribe,c as unsubscribe,a as whyNoPush};
