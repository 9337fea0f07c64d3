# Model-written rules for resolving job titles to careers.

# Role nouns that name the same work when the words before them are equal, so that
# "Payroll Director" resolves like the alias "payroll manager". An earlier role takes precedence.
interchangeable_roles:
- [engineer, developer, programmer]
- [manager, director, head, president, lead, leader]
- [specialist, associate, coordinator, analyst, intern, professional, expert, generalist]
- [technician, technologist, mechanic]
- [teacher, educator]
- [professor, lecturer, faculty, adjunct]
- [advisor, adviser]
- [representative, agent]

# Words that can stand inside an alias without changing the career: "Mechanical Test Engineer".
neutral_modifiers: [application, design, development, field, integration, project, research, service,
  support, system, technical, test, team, staff, product, analysis, software, program, operation, content]

# One-word aliases that name another career after an unknown word: "Service Writer", "Tree Doctor".
standalone_only: [architect, author, controller, doctor, framer, grower, judge, mason, medic, minister,
  orderly, pilot, principal, programmer, sailor, secretary, surveyor, teller, vet, writer]

# Titles that several careers use. The skills that the postings request select one. Without clear
# evidence the title resolves to the career that lists it as an alias, if any does.
ambiguous:
  architect: [Architect, Solutions Architect, Chip Design Engineer]
  automation engineer: [Controls Engineer, Software Test Engineer, DevOps Engineer]
  design engineer: [Mechanical Engineer, Electrical Engineer, Civil Engineer, Chip Design Engineer, Front-End Developer]
  developer: [Software Engineer, Real Estate Developer, Instructional Coordinator, Sales Representative]
  engineer: [Software Engineer, Mechanical Engineer, Electrical Engineer, Civil Engineer, Chemical Engineer,
    Machine Learning Engineer, Systems Administrator, Security Engineer, Chip Design Engineer, Manufacturing Engineer]
  engineering director: [Engineering Manager, Software Engineering Manager]
  engineering manager: [Engineering Manager, Software Engineering Manager]
  engineering technician: [Mechanical Engineering Technician, Electronics Technician, Civil Engineering Technician]
  laboratory technician: [Medical Laboratory Technician, Chemical Technician, Biological Technician, Electronics Technician]
  lab technician: [Medical Laboratory Technician, Chemical Technician, Biological Technician, Electronics Technician]
  maintenance technician: [Building Maintenance Technician, Industrial Maintenance Technician]
  operations engineer: [Industrial Engineer, DevOps Engineer]
  process engineer: [Chemical Engineer, Manufacturing Engineer, Semiconductor Process Engineer]
  product designer: [Product Designer, Industrial Designer]
  production engineer: [Manufacturing Engineer, DevOps Engineer, Petroleum Engineer]
  programmer: [Computer Programmer, CNC Programmer, Controls Engineer]
  quality assurance engineer: [Software Test Engineer, Quality Engineer]
  quality assurance analyst: [Software Test Engineer, Quality Control Analyst]
  quality engineer: [Quality Engineer, Software Test Engineer]
  reliability engineer: [Reliability Engineer, DevOps Engineer]
  scientist: [AI Research Scientist, Chemist, Molecular Biologist, Physicist, Materials Scientist]
  systems engineer: [Systems Engineer, Systems Administrator, Systems Software Engineer]
  test engineer: [Software Test Engineer, Electronics Engineer, Mechanical Engineer]
  therapist: [Mental Health Counselor, Physical Therapist, Massage Therapist]
  validation engineer: [Validation Engineer, Computer Hardware Engineer, Software Test Engineer]
