# The starter catalog. Everything in this directory is invented and model-written:
# the college, its courses, the employers, their postings and the labels.
# Replace the files with your own; they are found by name.

# The name at the top of every page.
title: Alder Ridge College

# Every page says that it is a sample. Remove this line once the data is yours.
sample: true

# The academic year that the courses belong to.
year: 2026-27
