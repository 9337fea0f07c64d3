# Corrections from people who know the courses. They apply at every build.

# Put a course at the top of a job's list, and tell students why.
- {action: pin course, job: Data Analyst, course: COM 210, note: "Take this early: most analyst postings ask for SQL."}

# Keep a course off a job's list. This one is about children, not hospital nursing.
- {action: hide course, job: Registered Nurse, course: EDU 130}

# Credit a course with a skill that its description leaves out.
- {action: add skill, course: COM 320, skill: Technical writing}
