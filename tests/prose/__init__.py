"""For each lesson, the quotations that hold its numbers to their places. See test_prose.py."""
