import{La as e,Ma as r}from"./chunk-7MJP5R4O.js";function c(){return e("last-race","")}function n(t){r("last-race",t)}export{c as a,n as b};
