import{Mb as r}from"../parts/chunk-LMQICCJI.js";r();
