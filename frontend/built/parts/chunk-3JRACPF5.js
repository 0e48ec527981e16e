import{Ha as e,Ia as t}from"./chunk-HZYPKMKI.js";function r(){return t()<e()?{date:t()}:{}}export{r as a};
