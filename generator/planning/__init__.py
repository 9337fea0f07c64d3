"""Study plans: the courses that cover the most of a job's demand, term by term."""
