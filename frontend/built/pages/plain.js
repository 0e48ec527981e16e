import{Mb as r}from"../parts/chunk-6R3XUZFA.js";r();
