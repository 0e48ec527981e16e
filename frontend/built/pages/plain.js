import{Wb as r}from"../parts/chunk-7MJP5R4O.js";r();
