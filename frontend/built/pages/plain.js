import{Cb as r}from"../parts/chunk-VAVSL6QZ.js";r();
