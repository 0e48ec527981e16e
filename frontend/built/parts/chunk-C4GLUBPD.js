import{Ka as e,La as r}from"./chunk-HZYPKMKI.js";function c(){return e("last-race","")}function n(t){r("last-race",t)}export{c as a,n as b};
