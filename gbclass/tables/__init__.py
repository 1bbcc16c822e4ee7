"""Tables: the shipped ones, and a learner's own.

A learner's file is read under one promise: a cell arrives as it was typed, or a note tells what
was done to it, or the read stops and names the cause. `reading.py` runs three stages:

1. `files.py` has a library turn the file into a grid of cells.
2. `layout.py` finds the table in the grid, and `totals.py` the rows that only add up others.
3. `columns.py` types each column by its own cells, and `numbers.py` reads the numbers.

Then `labels.py` makes y, and `unhelpful.py` says which columns stay out of X.
"""
