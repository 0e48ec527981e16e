import{Ia as e,Ja as r}from"./chunk-6R3XUZFA.js";function c(){return e("last-race","")}function n(t){r("last-race",t)}export{c as a,n as b};
