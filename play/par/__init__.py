"""How long boards take, learnt from what the solver knows of them and from players' first solves."""
