"""The math with names: GradientBoost, a table's columns as floats, and the records of a fit."""
