import syllabridge

adviser = syllabridge.Adviser()  # or Adviser("path/to/catalog")

(ranking,) = adviser.recommend(["Data Analyst"], top=3)
for each in ranking.courses:
    print(each.course.label, [skill.name for skill in each.skills])

print(adviser.plan(["Welder"], taken=["WLD 101"])[0].coverage)
print([first.name for first in adviser.prerequisites("Machine learning").prerequisites])
print([skill.name for skill in adviser.skills("Model trends in R and C.")])

built = syllabridge.build(out="public")
print(built.files, len(built.problems.warnings))
