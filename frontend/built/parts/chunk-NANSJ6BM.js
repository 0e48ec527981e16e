import{Fa as e,Ga as t}from"./chunk-7IKVFCWY.js";function r(){return t()<e()?{date:t()}:{}}export{r as a};
