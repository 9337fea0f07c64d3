"""The default ranker: a walk from a job to its subjects and skills, and on to courses."""
