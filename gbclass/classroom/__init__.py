"""What is written to disk: worksheets, the site, and the learner's copies of the lessons."""
