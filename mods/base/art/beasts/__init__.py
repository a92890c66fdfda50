"""The animals and monsters: a file for each, and what they are all made with."""
