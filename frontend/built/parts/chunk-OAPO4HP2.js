import{Fa as e,Ga as t}from"./chunk-LMQICCJI.js";function r(){return t()<e()?{date:t()}:{}}export{r as a};
