import{Sb as r}from"../parts/chunk-HZYPKMKI.js";r();
