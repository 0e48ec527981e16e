"""Classes, their pupils' cards, and homework. A class is a group, and a pupil is a player."""
