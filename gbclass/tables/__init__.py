"""Tables: the shipped ones, and a learner's own.

A learner's file is read under one promise: a cell arrives as it was typed, or a note tells what
was done to it, or the read stops and names the cause. `reading.py` runs three stages:

1. `files.py` turns the file into a grid of cells, held as `grid.py` describes.
2. `layout.py` finds the `Table` in the grid.
3. `columns.py` types each column by its own cells.

Once the numbers are known, `totals.py` finds the rows that only add up others. Then `labels.py`
makes y, `unhelpful.py` keeps columns out of X, and `doubts.py` stops at a column that is unclear.
"""
