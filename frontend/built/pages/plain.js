import{Mb as r}from"../parts/chunk-7IKVFCWY.js";r();
