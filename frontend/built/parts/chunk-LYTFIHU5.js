import{Oa as e,Pa as r}from"./chunk-I5X6W76T.js";function c(){return e("last-race","")}function n(t){r("last-race",t)}export{c as a,n as b};
