vocabulary: replace
survey:
  top: 5
  systems: [evidence, paper, bm25]
  jobs: [Data Analyst, Welder]
  background:
    - {question: Year of study, choices: [First, Later]}
