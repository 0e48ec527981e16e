import{Sb as r}from"../parts/chunk-WGYNF7TM.js";r();
