field: Data, AI and mathematics
origin: model-written
careers:
- name: Data Scientist
  aliases: [data science specialist, decision scientist, data science engineer, data science analyst, data science manager, data science consultant]
  description: Uses statistics and machine learning to find patterns in data and make predictions.
  soc: ["15-2051"]
  cip: ["30.7001", "27.0501", "11.0701"]
  study_fields: [Data Science, Statistics, Computer Science]
  education: bachelor
  interests: ICE
  keywords: [data, ai, predictions, math, big data]
  core: [Data science, Machine learning, Regression analysis, Probability, Statistical inference, Statistical computing, Linear algebra, Data mining, Data visualization, Databases, Programming, Data structures, Design of experiments, Statistics, Big data, Algorithms, Calculus, Multivariable calculus]
- name: Data Analyst
  aliases: [data analytics specialist, reporting analyst, product analyst, analytics analyst, insights analyst, analytics consultant, analytics manager, sports analyst, data quality analyst]
  description: Queries, cleans and charts data to answer an organization's questions.
  soc: ["15-2051.01", "15-2051"]
  cip: ["30.7101", "30.7102", "27.0501", "30.7001"]
  study_fields: [Data Analytics, Business Analytics, Statistics, Data Science]
  education: bachelor
  interests: CIE
  keywords: [data, spreadsheets, charts, numbers, excel, analytics, analyze data]
  core: [Data analysis, Statistics, SQL, Data visualization, Business analytics, Spreadsheets, Data cleaning, Regression analysis, Python, Databases, Statistical computing, Data science, Data mining, Business intelligence, Probability, Calculus]
- name: Business Intelligence Analyst
  aliases: [bi analyst, business intelligence developer, bi developer, business intelligence engineer, bi engineer, power bi developer, tableau developer, report developer]
  description: Builds the dashboards and reports that managers use to run a business.
  soc: ["15-2051.01"]
  cip: ["30.7102", "52.1201", "30.7101"]
  study_fields: [Business Analytics, Information Systems, Data Analytics]
  education: bachelor
  interests: CIE
  keywords: [dashboards, data, business, reports]
  core: [Business intelligence, Data warehousing, Business analytics, Data visualization, Databases, SQL, Information systems, Predictive analytics, Statistics, Systems analysis and design, Data mining, Spreadsheets, Programming, Financial accounting, Operations management, Project management]
- name: Data Engineer
  aliases: [big data engineer, etl developer, data warehousing specialist, data warehouse engineer, data warehouse developer, analytics engineer, data platform engineer, data pipeline engineer]
  description: Builds the pipelines and warehouses that move and store an organization's data.
  soc: ["15-1243.01", "15-1243", "15-1252"]
  cip: ["11.0701", "30.7001", "11.0802"]
  study_fields: [Computer Science, Data Science, Information Systems]
  education: bachelor
  interests: CIR
  keywords: [data, databases, coding, cloud]
  core: [Databases, Data engineering, Big data, Data warehousing, Distributed systems, Cloud computing, Data structures, SQL, NoSQL databases, Programming, Algorithms, Software engineering, Operating systems, Object-oriented programming, Data science, Discrete mathematics, Statistics]
- name: Data Architect
  aliases: [database architect, data modeler, enterprise data architect, data governance analyst, data governance manager]
  description: Designs how an organization's data is structured, stored and governed.
  soc: ["15-1243"]
  cip: ["11.0802", "11.0701", "52.1201"]
  study_fields: [Information Systems, Computer Science, Database Management]
  education: bachelor
  interests: CI
  keywords: [databases, data, systems]
  core: [Database design, Databases, Data warehousing, Data governance, SQL, NoSQL databases, Systems analysis and design, Enterprise architecture, Big data, Database administration, Cloud computing, Cybersecurity, Data structures, Programming, Discrete mathematics, Statistics]
- name: Machine Learning Engineer
  aliases: [ml engineer, ai engineer, artificial intelligence engineer, mlops engineer, deep learning engineer, nlp engineer, llm engineer, ai developer, generative ai engineer, machine learning developer, machine learning software engineer, machine learning research engineer]
  description: Trains machine learning models and builds the software that runs them.
  soc: ["15-1252", "15-2051", "15-1221"]
  cip: ["11.0701", "11.0102", "30.7001"]
  study_fields: [Computer Science, Artificial Intelligence, Data Science]
  education: bachelor
  interests: ICR
  keywords: [ai, chatbots, neural networks, coding, artificial intelligence, chatgpt, llm]
  core: [Machine learning, Deep learning, Artificial intelligence, Natural language processing, Computer vision, Linear algebra, Probability, Data structures, Algorithms, Programming, Software engineering, Databases, Data science, Distributed systems, Statistics, Multivariable calculus, Discrete mathematics, Calculus]
- name: Computer Vision Engineer
  aliases: [perception engineer, image processing engineer, computer vision scientist, computer vision researcher, imaging algorithm engineer]
  description: Builds software that interprets images and video.
  soc: ["15-1252", "15-1221"]
  cip: ["11.0701", "11.0102", "14.4701"]
  study_fields: [Computer Science, Electrical Engineering, Computer Engineering]
  education: master
  interests: IRC
  keywords: [ai, cameras, self driving cars]
  core: [Computer vision, Image processing, Deep learning, Machine learning, Linear algebra, Computer graphics, Digital signal processing, Probability, Mathematical optimization, Algorithms, Data structures, Parallel computing, Artificial intelligence, Programming, Multivariable calculus, Calculus]
- name: AI Research Scientist
  aliases: [ai researcher, machine learning scientist, machine learning researcher, applied scientist, ai scientist, ml researcher, nlp scientist, machine learning research scientist]
  description: Invents and tests new methods of machine learning and artificial intelligence.
  soc: ["15-1221"]
  cip: ["11.0102", "11.0701"]
  study_fields: [Computer Science, Artificial Intelligence]
  education: doctorate
  interests: IRC
  keywords: [ai, research, neural networks]
  core: [Deep learning, Machine learning, Reinforcement learning, Mathematical optimization, Probability, Natural language processing, Artificial intelligence, Statistical inference, Linear algebra, Bayesian statistics, Computer vision, Algorithms, Data structures, Discrete mathematics, Multivariable calculus, Programming]
- name: Statistician
  aliases: [statistical analyst, applied statistician, mathematical statistician, survey statistician, research statistician, statistical consultant]
  description: Designs studies and analyzes their data to draw sound conclusions.
  soc: ["15-2041"]
  cip: ["27.0501", "27.0601", "27.0502"]
  study_fields: [Statistics, Mathematics]
  education: master
  interests: IC
  keywords: [data, math, numbers, surveys, stats]
  core: [Mathematical statistics, Probability, Regression analysis, Design of experiments, Statistical computing, Survey sampling, Multivariate statistics, Statistics, Categorical data analysis, Time series analysis, Bayesian statistics, Statistical consulting, Linear algebra, Multivariable calculus, Calculus, Programming]
- name: Biostatistician
  aliases: [biometrician, clinical statistician, statistical programmer, biostatistics analyst, sas programmer]
  description: Designs and analyzes medical and public health studies.
  soc: ["15-2041.01"]
  cip: ["26.1102", "27.0501", "26.1311"]
  study_fields: [Biostatistics, Statistics]
  education: master
  interests: IC
  keywords: [medical research, data, math, clinical trials]
  core: [Biostatistics, Survival analysis, Categorical data analysis, Longitudinal data analysis, Clinical research, Epidemiology, Regression analysis, Mathematical statistics, Probability, Statistical computing, Design of experiments, Bayesian statistics, Statistical consulting, Linear algebra, Multivariable calculus, Calculus]
- name: Actuary
  aliases: [actuarial analyst, actuarial associate, actuarial assistant, pricing actuary, actuarial consultant]
  description: Uses probability and finance to price insurance and pension risk, qualifying through a series of professional exams.
  soc: ["15-2011"]
  cip: ["52.1304", "27.0101", "27.0501"]
  study_fields: [Actuarial Science, Mathematics, Statistics]
  education: bachelor
  interests: CIE
  keywords: [insurance, risk, math, probability]
  core: [Probability, Theory of interest, Long-term actuarial mathematics, Short-term actuarial mathematics, Mathematical statistics, Regression analysis, Time series analysis, Stochastic processes, Corporate finance, Insurance principles, Microeconomics, Macroeconomics, Financial accounting, Calculus, Multivariable calculus, Linear algebra, Statistical computing, Investments]
- name: Mathematician
  aliases: [applied mathematician, research mathematician, cryptanalyst, cryptographer, computational mathematician, mathematical modeler]
  description: Proves theorems and applies mathematics to problems in science, industry and government.
  soc: ["15-2021"]
  cip: ["27.0101", "27.0301", "27.0304"]
  study_fields: [Mathematics, Applied Mathematics]
  education: master
  interests: IC
  keywords: [math, proofs, puzzles, codes]
  core: [Real analysis, Abstract algebra, Linear algebra, Mathematical proof, Differential equations, Multivariable calculus, Complex analysis, Numerical analysis, Topology, Probability, Partial differential equations, Number theory, Combinatorics, Mathematical modeling, Calculus, Programming]
- name: Operations Research Analyst
  aliases: [operations researcher, operations research scientist, optimization engineer, optimization analyst, management scientist, modeling and simulation analyst]
  description: Uses optimization and simulation to help organizations make decisions.
  soc: ["15-2031"]
  cip: ["14.3701", "52.1301", "27.0301", "14.3501"]
  study_fields: [Operations Research, Industrial Engineering, Applied Mathematics]
  education: bachelor
  interests: ICE
  keywords: [math, optimization, scheduling, decisions]
  core: [Operations research, Linear programming, Stochastic processes, Discrete-event simulation, Mathematical optimization, Decision analysis, Probability, Statistics, Regression analysis, Mathematical modeling, Linear algebra, Production planning, Engineering economics, Programming, Multivariable calculus, Calculus]
- name: Clinical Data Manager
  aliases: [clinical data coordinator, clinical data specialist, clinical data associate, clinical database programmer]
  description: Builds and checks the databases that hold clinical trial results.
  soc: ["15-2051.02"]
  cip: ["51.0719", "26.1102", "51.2706"]
  study_fields: [Clinical Research, Health Informatics, Biostatistics]
  education: bachelor
  interests: CI
  keywords: [clinical trials, data, medical research]
  core: [Clinical research, Data management, Databases, Biostatistics, Health informatics, Statistical computing, SQL, Epidemiology, Medical terminology, Medical regulatory affairs, Research ethics, Project management, General biology]
- name: Bioinformatics Scientist
  aliases: [bioinformatician, computational biologist, bioinformatics analyst, bioinformatics technician, bioinformatics engineer, genomics data scientist]
  description: Writes software and analyzes data to study genes, proteins and disease.
  soc: ["19-1029.01", "15-2099.01"]
  cip: ["26.1103", "26.1104"]
  study_fields: [Bioinformatics, Computational Biology, Biology]
  education: master
  interests: IC
  keywords: [dna, coding, genes, data]
  core: [Bioinformatics, Genomics, Genetics, Molecular biology, Biostatistics, Programming, Data structures, Algorithms, Machine learning, Databases, Biochemistry, Cell biology, Probability, General biology, General chemistry, Linear algebra, Calculus]
