import{Fa as e,Ga as t}from"./chunk-6R3XUZFA.js";function r(){return t()<e()?{date:t()}:{}}export{r as a};
