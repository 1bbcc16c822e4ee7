"""Tables: the shipped ones, a learner's own, and their columns turned into questions."""
