"""Exercises, worksheets, the lessons' files and the site."""
