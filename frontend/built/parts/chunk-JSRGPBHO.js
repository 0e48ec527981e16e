import{Ia as e,Ja as t}from"./chunk-7MJP5R4O.js";function r(){return t()<e()?{date:t()}:{}}export{r as a};
