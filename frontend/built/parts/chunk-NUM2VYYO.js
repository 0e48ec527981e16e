import{Ia as e,Ja as r}from"./chunk-7IKVFCWY.js";function c(){return e("last-race","")}function n(t){r("last-race",t)}export{c as a,n as b};
