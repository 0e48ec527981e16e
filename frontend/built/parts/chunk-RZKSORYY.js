import{Da as e,Ea as r}from"./chunk-VAVSL6QZ.js";function c(){return e("last-race","")}function n(t){r("last-race",t)}export{c as a,n as b};
