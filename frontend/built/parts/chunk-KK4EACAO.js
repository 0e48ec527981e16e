import{Ha as e,Ia as t}from"./chunk-WGYNF7TM.js";function r(){return t()<e()?{date:t()}:{}}export{r as a};
