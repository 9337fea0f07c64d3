field: Education and libraries
origin: model-written
careers:
- name: Teacher
  aliases: [school teacher, schoolteacher, classroom teacher, k-12 teacher, substitute teacher, guest teacher]
  description: Plans lessons, teaches a class of children or teenagers and assesses their learning.
  soc: ["25-2021", "25-2031", "25-2022", "25-3031", "25-3099"]
  cip: ["13.1206", "13.1202", "13.1205", "13.0101"]
  study_fields: [Teacher Education, Education, Liberal Studies]
  education: bachelor
  license: state teaching license to teach in public schools
  interests: SAE
  keywords: [kids, school, teaching, classroom, education, students]
  core: [Foundations of education, Educational psychology, Instructional strategies, Classroom management, Child development, Student assessment, Special education, Literacy instruction, Culturally responsive teaching, Curriculum development, Educational technology, Teaching English as a second language, Adolescent development, Classroom field experience, Content-area literacy, Student teaching]
- name: Preschool Teacher
  aliases: [early childhood teacher, early childhood educator, pre-k teacher, prekindergarten teacher, head start teacher, toddler teacher, infant teacher, daycare teacher, montessori teacher, nursery teacher, pre-school teacher, early education teacher]
  description: Teaches and cares for children under five through play and planned activities.
  soc: ["25-2011"]
  cip: ["13.1210", "13.1209", "19.0709", "19.0706"]
  study_fields: [Early Childhood Education, Child Development]
  education: associate
  interests: SA
  keywords: [kids, toddlers, daycare, play, young children, little kids, pre k, early childhood]
  core: [Early childhood education, Child development, Early childhood curriculum, "Child, family and community", Child observation, Child health and safety, Child guidance, Culturally responsive teaching, Early childhood practicum, Infant and toddler care, Early literacy, Early childhood special education, Creative arts for young children, Early math and science]
- name: Childcare Worker
  aliases: [child care worker, childcare provider, child care provider, daycare worker, nanny, babysitter, au pair, childcare assistant, daycare assistant]
  description: Looks after babies and children in a center or a home.
  soc: ["39-9011", "39-9011.01"]
  cip: ["19.0709", "19.0706"]
  study_fields: [Child Development, Early Childhood Education]
  education: high-school
  interests: SAC
  keywords: [kids, babies, daycare, babysitting]
  core: [Child development, Child health and safety, Infant and toddler care, Child guidance, Early childhood education, "Child, family and community", Early childhood curriculum, Child observation, Early childhood practicum]
- name: Childcare Center Director
  aliases: [preschool director, daycare director, child care director, childcare director, child care center director, early childhood director, nursery manager]
  description: Runs a preschool or child care center, including its staff, budget and licensing.
  soc: ["11-9031"]
  cip: ["19.0708", "13.1210", "13.0414"]
  study_fields: [Early Childhood Education, Child Development]
  education: associate
  license: director qualification under child care licensing rules
  interests: SEC
  keywords: [kids, daycare, preschool, own a daycare]
  core: [Child care administration, Early childhood staff supervision, Early childhood education, Child development, "Child, family and community", Early childhood curriculum, Child health and safety, Child observation, Child guidance, Infant and toddler care, Early childhood special education, Early childhood practicum, Small business management]
- name: Elementary School Teacher
  aliases: [elementary teacher, kindergarten teacher, primary school teacher, primary teacher, grade school teacher, first grade teacher, second grade teacher, third grade teacher, fourth grade teacher, fifth grade teacher, multiple subject teacher, lower school teacher]
  description: Teaches reading, math, science and social studies to one class of young children.
  soc: ["25-2021", "25-2012"]
  cip: ["13.1202", "13.1209", "13.1206"]
  study_fields: [Elementary Education, Liberal Studies, Teacher Education]
  education: bachelor
  license: state teaching license to teach in public schools
  interests: SAC
  keywords: [kids, school, reading, teaching, teach kids, first grade, grade school]
  core: [Literacy instruction, Elementary mathematics teaching, Child development, Foundations of education, Educational psychology, Classroom management, Science education, Social studies education, Language arts instruction, Children's literature, Special education, Student assessment, Teaching English as a second language, Culturally responsive teaching, Arts education, Educational technology, Classroom field experience, Student teaching]
- name: Middle School Teacher
  aliases: [middle grades teacher, junior high teacher, sixth grade teacher, seventh grade teacher, eighth grade teacher]
  description: Teaches one or two subjects to students in grades six to eight.
  soc: ["25-2022"]
  cip: ["13.1203", "13.1206"]
  study_fields: [Middle Grades Education, Teacher Education, Education]
  education: bachelor
  license: state teaching license to teach in public schools
  interests: SA
  keywords: [kids, school, teens, teaching]
  core: [Middle grades education, Adolescent development, Classroom management, Content-area literacy, Educational psychology, Foundations of education, Instructional strategies, Student assessment, Special education, Culturally responsive teaching, Curriculum development, Differentiated instruction, Educational technology, Teaching English as a second language, Classroom field experience, Student teaching]
- name: High School Teacher
  aliases: [secondary school teacher, secondary teacher, secondary education teacher, single subject teacher, upper school teacher]
  description: Teaches one subject to students in grades nine to twelve.
  soc: ["25-2031"]
  cip: ["13.1205", "13.1206"]
  study_fields: [Secondary Education, Teacher Education, Education]
  education: bachelor
  license: state teaching license to teach in public schools
  interests: SAE
  keywords: [teens, school, teaching, classroom]
  core: [Secondary education, Adolescent development, Educational psychology, Foundations of education, Instructional strategies, Classroom management, Content-area literacy, Student assessment, Curriculum development, Special education, Culturally responsive teaching, Teaching English as a second language, Educational technology, Education law, Classroom field experience, Student teaching]
- name: Math Teacher
  aliases: [mathematics teacher, maths teacher, algebra teacher, geometry teacher, calculus teacher, high school math teacher, middle school math teacher, teacher of mathematics]
  description: Teaches mathematics in a middle or high school.
  soc: ["25-2031", "25-2022"]
  cip: ["13.1311", "27.0101", "13.1205"]
  study_fields: [Secondary Mathematics Education, Mathematics, Mathematics Education]
  education: bachelor
  license: state teaching license to teach in public schools
  interests: SIC
  keywords: [math, school, numbers, teaching]
  core: [Secondary mathematics teaching, Secondary education, Differential calculus, Integral calculus, Linear algebra, Mathematical proof, Non-Euclidean geometry, Abstract algebra, Multivariable calculus, Statistics, Real analysis, Number theory, History of mathematics, Discrete mathematics, Educational psychology, Foundations of education, Classroom management, Student teaching]
- name: Science Teacher
  aliases: [biology teacher, chemistry teacher, physics teacher, earth science teacher, stem teacher, high school science teacher, middle school science teacher, teacher of science]
  description: Teaches biology, chemistry, physics or earth science in a middle or high school.
  soc: ["25-2031", "25-2022"]
  cip: ["13.1316", "13.1322", "13.1323", "13.1329"]
  study_fields: [Science Education, Biology, Chemistry, Physics]
  education: bachelor
  license: state teaching license to teach in public schools
  interests: SI
  keywords: [science, school, experiments, teaching]
  core: [Science education, General biology, General chemistry, Classical mechanics, Electromagnetism, Geology, Genetics, Ecology, Cell biology, Organic chemistry, Astronomy, Differential calculus, Secondary education, Educational psychology, Foundations of education, Classroom management, Special education, Student teaching]
- name: English Teacher
  aliases: [language arts teacher, ela teacher, english language arts teacher, literature teacher, high school english teacher, middle school english teacher, teacher of english]
  description: Teaches literature and writing in a middle or high school.
  soc: ["25-2031", "25-2022"]
  cip: ["13.1305", "23.0101"]
  study_fields: [English Education, English]
  education: bachelor
  license: state teaching license to teach in public schools
  interests: SA
  keywords: [books, reading, writing, school]
  core: [Language arts instruction, Writing instruction, Literary analysis, American literature, British literature, World literature, Children's literature, English grammar, Shakespeare, Linguistics, Literary theory, Content-area literacy, Secondary education, Educational psychology, Foundations of education, Classroom management, Student teaching]
- name: History Teacher
  aliases: [social studies teacher, social science teacher, civics teacher, government teacher, geography teacher, humanities teacher, high school history teacher]
  description: Teaches history, government and other social studies in a middle or high school.
  soc: ["25-2031", "25-2022"]
  cip: ["13.1328", "13.1318", "13.1317", "54.0101"]
  study_fields: [Social Studies Education, History, Social Science]
  education: bachelor
  license: state teaching license to teach in public schools
  interests: SAI
  keywords: [history, civics, school, teaching]
  core: [Social studies education, United States history, World history, Historical research, American government, European history, Human geography, Macroeconomics, Microeconomics, Asian history, Latin American history, Secondary education, Educational psychology, Foundations of education, Classroom management, Content-area literacy, Student teaching]
- name: World Language Teacher
  aliases: [spanish teacher, foreign language teacher, language teacher, french teacher, mandarin teacher, german teacher]
  description: Teaches a language, most often Spanish, and the cultures of its speakers.
  soc: ["25-2031", "25-2022"]
  cip: ["13.1306", "13.1330", "13.1325", "16.0905"]
  study_fields: [World Languages, Spanish, Modern Languages]
  education: bachelor
  license: state teaching license to teach in public schools
  interests: SA
  keywords: [languages, spanish, culture, school]
  core: [World language teaching, Second language acquisition, Spanish, Spanish composition, Hispanic linguistics, Hispanic cultures, Latin American literature, Linguistics, Phonetics, Language assessment, Secondary education, Educational psychology, Foundations of education, Classroom management, Student teaching]
- name: Art Teacher
  aliases: [visual arts teacher, art educator, art instructor, ceramics teacher]
  description: Teaches drawing, painting and other visual arts in a school.
  soc: ["25-2031", "25-2021"]
  cip: ["13.1302", "50.0702"]
  study_fields: [Art Education, Studio Art, Art]
  education: bachelor
  license: state teaching license to teach in public schools
  interests: SA
  keywords: [art, kids, drawing, school]
  core: [Visual art instruction, Drawing, Design fundamentals, Three-dimensional design, Art history, Fine art painting, Pottery, Sculpture, Printmaking, Digital art, Photography, Modern and contemporary art, Educational psychology, Foundations of education, Classroom management, Student teaching]
- name: Music Teacher
  aliases: [band director, choir teacher, music educator, music instructor, orchestra teacher, piano teacher, voice teacher, guitar teacher]
  description: Teaches music and leads bands, choirs or orchestras in a school or studio.
  soc: ["25-2031", "25-2021"]
  cip: ["13.1312", "50.0912", "50.0901"]
  study_fields: [Music Education, Music]
  education: bachelor
  license: state teaching license to teach in public schools
  interests: SA
  keywords: [music, band, choir, kids]
  core: [Music education, Music theory, Ear training, Music conducting, Music performance, Instrumental methods, Music history, Ensemble performance, Piano, Choral singing, Music arranging, Ethnomusicology, Educational psychology, Foundations of education, Classroom management, Student teaching]
- name: Physical Education Teacher
  aliases: [pe teacher, gym teacher, health teacher, adapted physical education specialist, adapted physical education teacher]
  description: Teaches movement, sports, fitness and health in a school.
  soc: ["25-2031", "25-2021", "25-2059.01"]
  cip: ["13.1314", "13.1307", "31.0501"]
  study_fields: [Physical Education, Kinesiology]
  education: bachelor
  license: state teaching license to teach in public schools
  interests: SRE
  keywords: [sports, gym, kids, fitness, pe, phys ed]
  core: [Physical education, Adapted physical activity, Motor learning, Exercise physiology, Biomechanics, Kinesiology, Anatomy and physiology, School health education, Sports coaching, Sport psychology, Student assessment, First aid, Educational psychology, Foundations of education, Classroom management, Student teaching]
- name: Special Education Teacher
  aliases: [sped teacher, special needs teacher, resource teacher, inclusion teacher, education specialist, intervention specialist, special educator, learning support teacher, early childhood special education teacher]
  description: Adapts instruction for students with disabilities and manages their individual plans.
  soc: ["25-2056", "25-2058", "25-2057", "25-2055", "25-2051", "25-2059"]
  cip: ["13.1001", "13.1017", "13.1019", "13.1015"]
  study_fields: [Special Education, Education]
  education: bachelor
  license: state teaching license in special education
  interests: SAI
  keywords: [disabilities, autism, kids, school, special ed, sped, special needs]
  core: [Special education, Special education assessment, Individualized education programs, Learning disabilities, Behavior intervention planning, Special education law, Inclusive education, Severe disabilities instruction, Reading intervention, Emotional and behavioral disorders, Autism support, Assistive technology, Secondary transition planning, Family engagement, Elementary mathematics teaching, Child development, Educational psychology, Student teaching]
- name: ESL Teacher
  aliases: [esol teacher, tesol teacher, efl teacher, ell teacher, esl instructor, english as a second language teacher, english as a second language instructor, bilingual teacher, adult education teacher, ged instructor]
  description: Teaches English and basic skills to children or adults who speak other languages.
  soc: ["25-3011"]
  cip: ["13.1401", "13.0201", "13.1201"]
  study_fields: [TESOL, Applied Linguistics, Bilingual Education]
  education: bachelor
  license: state teaching license to teach in public schools
  interests: SA
  keywords: [teach abroad, languages, immigrants, english, teach english abroad, tesol, tefl]
  core: [Teaching English as a second language, Second language acquisition, Linguistics, English grammar, Language assessment, Communicative language teaching, Sociolinguistics, Phonetics, Sheltered instruction, Bilingual education, Intercultural communication, Literacy instruction, Curriculum development, Adult education, Student teaching]
- name: Reading Specialist
  aliases: [literacy specialist, literacy coach, reading interventionist, reading teacher, dyslexia specialist]
  description: Diagnoses reading difficulties and helps students and their teachers overcome them.
  soc: ["25-9031", "25-2021"]
  cip: ["13.1315"]
  study_fields: [Reading Education, Literacy, Education]
  education: master
  license: state teaching license with a reading endorsement
  interests: SIA
  keywords: [reading, dyslexia, kids, books]
  core: [Reading intervention, Literacy instruction, Phonics, Reading comprehension instruction, Early literacy, Content-area literacy, Writing instruction, Children's literature, Language development, Instructional coaching, Learning disabilities, Teaching English as a second language, Educational research]
- name: Career and Technical Education Teacher
  aliases: [cte teacher, vocational teacher, vocational instructor, shop teacher, technical education teacher, trade instructor, welding instructor, automotive instructor]
  description: Teaches a trade or occupation, usually after years of working in it.
  soc: ["25-2032", "25-1194", "25-2023"]
  cip: ["13.1319", "13.1320", "13.1309"]
  study_fields: [Career and Technical Education, Technology Education, Workforce Education]
  education: bachelor
  license: state career and technical teaching license to teach in public schools
  interests: SRC
  keywords: [shop class, trades, teaching, hands-on]
  core: [Career and technical education, Instructional strategies, Curriculum development, Student assessment, Classroom management, Shop safety, Adult education, Educational psychology, Special education, Educational technology, Adolescent development, Student teaching]
- name: Agriculture Teacher
  aliases: [agricultural education teacher, ag teacher, agriscience teacher, ffa advisor]
  description: Teaches agriculture in a high school and advises its student projects.
  soc: ["25-2032"]
  cip: ["13.1301", "01.0801"]
  study_fields: [Agricultural Education, Agricultural Science]
  education: bachelor
  license: state teaching license to teach in public schools
  interests: SRE
  keywords: [ffa, farming, animals, school]
  core: [Agricultural education, Animal science, Agronomy, Soil science, Agricultural mechanics, Horticulture, Agribusiness, Agricultural economics, Agricultural leadership, Agricultural communication, Livestock production, Welding, Instructional strategies, Educational psychology, Special education, Student teaching]
- name: Teacher Assistant
  aliases: [teacher aide, teacher's aide, teaching assistant, paraprofessional, paraeducator, instructional aide, instructional assistant, classroom aide, special education assistant, assistant teacher]
  description: Helps a teacher by working with students alone or in small groups.
  soc: ["25-9042", "25-9043", "25-9049"]
  cip: ["13.1501"]
  study_fields: [Paraeducator, Education, Child Development]
  education: certificate
  interests: SC
  keywords: [kids, school, classroom, helping]
  core: [Classroom assistance, Foundations of education, Child development, Special education, Child guidance, Literacy instruction, Elementary mathematics teaching, Culturally responsive teaching, Child health and safety, Educational technology, Classroom field experience]
- name: Tutor
  aliases: [private tutor, math tutor, reading tutor, writing tutor, test prep instructor, academic coach, self-enrichment teacher, enrichment instructor]
  description: Teaches a subject or pastime that they know well to individuals or small groups.
  soc: ["25-3041", "25-3021"]
  cip: ["13.0101", "13.1201"]
  study_fields: [Education]
  education: high-school
  interests: SAI
  keywords: [homework, teaching, one on one, test prep]
  core: [Tutoring, Educational psychology, Instructional strategies, Academic coaching, Student assessment, Writing instruction, Learning disabilities]
- name: School Principal
  aliases: [assistant principal, vice principal, head of school, school administrator, school superintendent, superintendent of schools, headteacher, high school principal, elementary principal, principal]
  description: Leads a school's teachers, budget and instruction, usually after years of teaching.
  soc: ["11-9032"]
  cip: ["13.0401", "13.0408", "13.0409", "13.0411"]
  study_fields: [Educational Leadership, Educational Administration]
  education: master
  license: state school administrator license
  interests: ESC
  keywords: [school, leadership, education, teachers]
  core: [School administration, Education law, School finance, Teacher evaluation, Instructional coaching, School improvement planning, Curriculum development, Data-driven instruction, Education policy, Family engagement, Special education law, Educational equity, Educational research, Organizational leadership]
  preparation: [Foundations of education, Educational psychology, Instructional strategies, Classroom management, Special education, Student teaching]
- name: College Administrator
  aliases: [university administrator, academic dean, dean of students, provost, university registrar, student affairs coordinator, admissions director, financial aid director, postsecondary education administrator]
  description: Manages a college's admissions, student services or academic programs.
  soc: ["11-9033", "11-9039"]
  cip: ["13.0406", "13.1102", "13.0407"]
  study_fields: [Higher Education, Student Affairs, Educational Leadership]
  education: master
  interests: ESC
  keywords: [college, campus life, admissions, students]
  core: [Higher education administration, Student affairs, Education law, Enrollment management, Academic advising, Institutional research, Education policy, School finance, Educational equity, Program evaluation, Organizational leadership, Educational research]
  preparation: [Psychology, Sociology, Statistics, Research methods, Organizational behavior]
- name: Instructional Designer
  aliases: [learning designer, learning experience designer, e-learning developer, elearning developer, educational technologist, instructional technologist, course developer]
  description: Designs courses and online learning for schools and employers.
  soc: ["25-9031"]
  cip: ["13.0501"]
  study_fields: [Instructional Design, Educational Technology, Learning Design]
  education: bachelor
  interests: SIA
  keywords: [online courses, training, e-learning, teaching]
  core: [Instructional design, Educational technology, Learning sciences, E-learning authoring tools, Online teaching, Adult education, Student assessment, Curriculum development, Needs assessment, Program evaluation, Universal Design for Learning, Video production, User experience design, Project management]
- name: Instructional Coordinator
  aliases: [curriculum developer, curriculum specialist, curriculum coordinator, curriculum director, instructional coach, curriculum designer]
  description: Develops a school system's curriculum and coaches teachers in using it.
  soc: ["25-9031"]
  cip: ["13.0301", "13.0404"]
  study_fields: [Curriculum and Instruction, Education]
  education: master
  license: state teaching or administrator license to work in public schools
  interests: SIE
  keywords: [curriculum, school, lessons, teachers]
  core: [Curriculum development, Instructional coaching, Curriculum evaluation, Student assessment, Teacher professional development, Data-driven instruction, Differentiated instruction, Educational research, Learning sciences, Educational technology, Culturally responsive teaching, Education policy]
  preparation: [Foundations of education, Educational psychology, Instructional strategies, Literacy instruction, Student teaching]
- name: College Professor
  aliases: [professor, university professor, lecturer, college instructor, adjunct faculty, adjunct instructor, faculty member, postsecondary teacher, graduate teaching assistant]
  description: Teaches college students and does research in a field studied to the graduate level.
  soc: ["25-1199", "25-9044"]
  cip: ["13.1214"]
  study_fields: [Higher Education, College Teaching]
  education: doctorate
  interests: SIA
  keywords: [academia, research, phd, university, teach college]
  core: [College teaching, Research methods, Research design, Thesis writing, Statistics, Literature review, Research ethics, Grant writing, Scholarly publishing, Syllabus design, Learning sciences, Student assessment]
- name: Business Professor
  aliases: [accounting professor, finance professor, marketing professor, management professor, professor of business, business instructor]
  description: Teaches and researches accounting, finance, marketing or management at a college.
  soc: ["25-1011"]
  cip: ["52.0201", "52.0301", "52.0801", "52.1401"]
  study_fields: [Business Administration, Management]
  education: doctorate
  interests: SEI
  keywords: [academia, business school, research, phd]
  core: [Organizational behavior, Strategic management, Corporate finance, Financial accounting, Marketing, Microeconomics, Econometrics, Research methods, Statistics, Managerial accounting, Operations management, Macroeconomics, Business ethics, College teaching]
- name: Computer Science Professor
  aliases: [professor of computer science, computer science instructor, computer science lecturer, computer science faculty]
  description: Teaches and researches computing at a college.
  soc: ["25-1021"]
  cip: ["11.0701", "11.0101"]
  study_fields: [Computer Science]
  education: doctorate
  interests: ISC
  keywords: [academia, coding, research, phd]
  core: [Algorithms, Data structures, Theory of computation, Discrete mathematics, Operating systems, Computer architecture, Compilers, Machine learning, Computer networking, Software engineering, Linear algebra, Probability, Computer science education, College teaching]
- name: Mathematics Professor
  aliases: [math professor, professor of mathematics, statistics professor, mathematics instructor, math instructor, mathematics lecturer]
  description: Teaches and researches mathematics or statistics at a college.
  soc: ["25-1022"]
  cip: ["27.0101", "27.0301", "27.0501"]
  study_fields: [Mathematics]
  education: doctorate
  interests: ISC
  keywords: [academia, math, proofs, phd]
  core: [Real analysis, Abstract algebra, Linear algebra, Complex analysis, Topology, Mathematical proof, Measure theory, Ordinary differential equations, Partial differential equations, Probability, Multivariable calculus, Numerical analysis, Number theory, College teaching]
- name: Engineering Professor
  aliases: [professor of engineering, engineering instructor, engineering lecturer, engineering faculty]
  description: Teaches and researches a branch of engineering at a college.
  soc: ["25-1032"]
  cip: ["14.0101", "14.1901", "14.1001", "14.0801"]
  study_fields: [Engineering, Mechanical Engineering, Electrical Engineering]
  education: doctorate
  interests: IRS
  keywords: [academia, engineering, research, phd]
  core: [Engineering design, Statics, Engineering dynamics, Solid mechanics, Thermodynamics, Fluid mechanics, Circuit analysis, Control systems, Numerical analysis, Differential equations, Linear algebra, Multivariable calculus, Engineering education, Scientific writing]
- name: Life Sciences Professor
  aliases: [biology professor, professor of biology, biology instructor, agriculture professor, forestry professor, environmental science professor]
  description: Teaches and researches biology, agriculture or the environment at a college.
  soc: ["25-1042", "25-1041", "25-1043", "25-1053"]
  cip: ["26.0101", "26.1301", "01.0000", "03.0104"]
  study_fields: [Biology, Biological Sciences]
  education: doctorate
  interests: ISR
  keywords: [academia, biology, research, phd]
  core: [General biology, Genetics, Cell biology, Evolutionary biology, Ecology, Molecular biology, Biochemistry, Microbiology, Botany, Animal physiology, Biostatistics, General chemistry, Organic chemistry, Scientific writing, College teaching]
- name: Physical Sciences Professor
  aliases: [chemistry professor, physics professor, geology professor, astronomy professor, chemistry instructor, physics instructor, professor of chemistry, professor of physics]
  description: Teaches and researches chemistry, physics or earth science at a college.
  soc: ["25-1052", "25-1054", "25-1051"]
  cip: ["40.0501", "40.0801", "40.0601"]
  study_fields: [Chemistry, Physics, Earth Science]
  education: doctorate
  interests: ISR
  keywords: [academia, science, research, phd]
  core: [General chemistry, Classical mechanics, Electromagnetism, Quantum mechanics, Thermodynamics, Physical chemistry, Modern physics, Statistical mechanics, Experimental physics, Multivariable calculus, Differential equations, Linear algebra, Scientific writing, College teaching]
- name: Social Sciences Professor
  aliases: [psychology professor, sociology professor, economics professor, political science professor, anthropology professor, geography professor, ethnic studies professor, criminal justice professor, social work professor, communication professor]
  description: Teaches and researches how people and societies behave at a college.
  soc: ["25-1066", "25-1067", "25-1063", "25-1065", "25-1061", "25-1062", "25-1064", "25-1069", "25-1111", "25-1113", "25-1122", "25-1192"]
  cip: ["45.0101", "42.0101", "45.1101", "45.1001", "45.0601"]
  study_fields: [Social Sciences, Sociology, Psychology, Political Science]
  education: doctorate
  interests: SIA
  keywords: [academia, society, research, phd]
  core: [Research methods, Statistics, Social theory, Qualitative research, Quantitative research, Survey research, Sociology, Psychology, Political science, Cultural anthropology, Microeconomics, Social inequality, Thesis writing, College teaching]
- name: Humanities Professor
  aliases: [english professor, history professor, philosophy professor, religion professor, literature professor, language professor, english instructor, composition instructor]
  description: Teaches and researches literature, languages, history, philosophy or religion at a college.
  soc: ["25-1123", "25-1125", "25-1126", "25-1124"]
  cip: ["23.0101", "54.0101", "38.0101", "16.0104"]
  study_fields: [English, History, Philosophy, Humanities]
  education: doctorate
  interests: SAI
  keywords: [academia, books, ideas, phd]
  core: [Literary analysis, Literary theory, Historical research, History of philosophy, World literature, American literature, British literature, Intellectual history, World history, Ethics, Rhetoric, Writing instruction, Thesis writing, College teaching]
- name: Arts Professor
  aliases: [art professor, music professor, theater professor, design professor, architecture professor, dance professor]
  description: Teaches art, design, music or theater at a college while practicing it.
  soc: ["25-1121", "25-1031"]
  cip: ["50.0702", "50.0901", "50.0501", "04.0201"]
  study_fields: [Fine Arts, Art, Music, Theater]
  education: master
  interests: ASI
  keywords: [academia, art school, mfa, studio]
  core: [Art history, Modern and contemporary art, Aesthetics, Design critique, Drawing, Design fundamentals, Visual culture, Performance studies, Creative portfolio development, Arts education, Thesis writing, College teaching]
- name: Health Sciences Professor
  aliases: [health specialties teacher, public health professor, kinesiology professor, medical school professor, allied health instructor]
  description: Teaches future health professionals, usually after qualifying in the same profession.
  soc: ["25-1071", "25-1193"]
  cip: ["51.2201", "51.3202", "31.0505"]
  study_fields: [Health Sciences, Public Health, Kinesiology]
  education: doctorate
  interests: SI
  keywords: [academia, health, research, teaching]
  core: [Anatomy and physiology, Pathophysiology, Epidemiology, Biostatistics, Pharmacology, Public health, Research methods, Research ethics, Curriculum development, Student assessment, Grant writing, College teaching]
- name: Nursing Professor
  aliases: [nursing instructor, nursing faculty, professor of nursing, clinical nursing instructor, nurse educator]
  description: Teaches nursing students in class and in clinics after working as a nurse.
  soc: ["25-1072"]
  cip: ["51.3203", "51.3808", "51.3801"]
  study_fields: [Nursing Education, Nursing]
  education: master
  degree: Master of Science in Nursing (MSN)
  license: registered nurse (RN) license
  interests: SI
  keywords: [nursing school, teaching, health, academia]
  core: [Nursing education, Curriculum development, Student assessment, Evidence-based practice, Nursing theory, Pathophysiology, Pharmacology, Health assessment, Medical-surgical nursing, Nursing leadership, Adult education, College teaching]
- name: Law Professor
  aliases: [professor of law, law lecturer, law faculty, legal writing instructor]
  description: Teaches law students and publishes legal scholarship.
  soc: ["25-1112"]
  cip: ["22.0101", "22.0201"]
  study_fields: [Law]
  education: professional
  degree: Juris Doctor (JD)
  interests: SIE
  keywords: [law school, academia, research, teaching]
  core: [Constitutional law, Contract law, Tort law, Civil procedure, Criminal law, Property law, Legal research, Legal writing, Jurisprudence, Administrative law, Scholarly publishing, College teaching]
  preparation: [Informal logic, Argumentation and debate, American government, Political theory, Ethics, Academic writing]
- name: Education Professor
  aliases: [professor of education, teacher educator, education faculty, library science professor, education researcher]
  description: Prepares future educators and researches how people learn.
  soc: ["25-1081", "25-1082"]
  cip: ["13.0101", "13.0301", "13.0601"]
  study_fields: [Education, Curriculum and Instruction]
  education: doctorate
  interests: SIA
  keywords: [academia, schools, research, phd]
  core: [Educational research, Learning sciences, Foundations of education, Curriculum development, Educational psychology, Education policy, Qualitative research, Statistics, Sociology of education, Teacher professional development, Educational equity, College teaching]
- name: Librarian
  aliases: [reference librarian, school librarian, academic librarian, public librarian, library media specialist, children's librarian, library director, media collections specialist]
  description: Builds a library's collections and helps people find and judge information.
  soc: ["25-4022"]
  cip: ["25.0101", "13.1334"]
  study_fields: [Library and Information Science, Library Science]
  education: master
  degree: Master of Library and Information Science (MLIS)
  license: teaching or library media credential to work in public schools
  interests: SCI
  keywords: [books, reading, research, library]
  core: [Library science, Reference services, Cataloging, Collection development, Library management, Information retrieval, Library technology, Information literacy, Digital preservation, Archival management, Children's literature, Research methods]
  preparation: [Academic writing, Information literacy, Literature, Research methods, Computer literacy]
- name: Library Technician
  aliases: [library technical assistant, library associate, library paraprofessional, cataloging technician, library assistant]
  description: Catalogs and lends library materials and helps visitors use them.
  soc: ["25-4031", "25-9099"]
  cip: ["25.0301"]
  study_fields: [Library Technology, Library Science]
  education: certificate
  interests: CS
  keywords: [books, library, organizing, reading]
  core: [Library science, Library circulation, Cataloging, Reference services, Library technology, Collection development, Information literacy, Children's literature, Computer literacy]
- name: Archivist
  aliases: [digital archivist, archives specialist, special collections librarian, archives technician]
  description: Selects, organizes and preserves records of lasting value.
  soc: ["25-4011"]
  cip: ["25.0103", "54.0105", "25.0101"]
  study_fields: [Archival Studies, Library and Information Science, History]
  education: master
  interests: CI
  keywords: [history, old documents, records, preservation]
  core: [Archival management, Digital preservation, Records management, Cataloging, Historical research, Public history, Library science, Reference services, Collections management, Oral history, Digital humanities, United States history]
- name: Curator
  aliases: [museum curator, art curator, gallery director, museum director, museum educator, exhibitions manager]
  description: Builds and interprets a museum's collection and plans its exhibitions.
  soc: ["25-4012"]
  cip: ["30.1401", "50.0703", "54.0105"]
  study_fields: [Museum Studies, Art History, History]
  education: master
  interests: AIE
  keywords: [museums, art, history, galleries]
  core: [Museum studies, Art history, Collections management, Exhibition design, Modern and contemporary art, Museum and outdoor education, Historical research, Public history, Arts administration, Cultural heritage management, Visual culture, Cultural anthropology, Grant writing]
- name: Museum Conservator
  aliases: [art conservator, museum technician, art restorer, art handler, museum registrar, museum preparator]
  description: Examines, repairs and protects artworks and artifacts.
  soc: ["25-4013"]
  cip: ["50.0703", "30.1401"]
  study_fields: [Art Conservation, Museum Studies, Art History]
  education: bachelor
  interests: RAI
  keywords: [museums, restoration, artifacts, art]
  core: [Art conservation, Collections management, Museum studies, Art history, General chemistry, Organic chemistry, Exhibition design, Archaeology, Drawing, Fine art painting, Sculpture, Photography]
