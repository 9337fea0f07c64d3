field: Education
origin: model-written
skills:
- name: Teaching
  description: Helping students learn through planned instruction.
  aliases: [classroom teaching, deliver instruction, delivering instruction, teacher education, pedagogy]
  in_context: [classroom instruction, teach students, instruct students, pedagogical]
  except: [teaching hospital, teaching facility, teaching assistantship, teaching students how, teaching you, teaching staff, teaching team, teaching assistants, teaching assistant, teachings, teaching plan, teaching faculty]
  roles: [teacher, educator, substitute teacher, classroom teacher, lead teacher, assistant teacher]
- name: Foundations of education
  description: The history, philosophy and social role of schools.
  aliases: [philosophy of education, history of education, educational philosophy, educational theory, education and society, social foundations of education, foundations of American education, schools and society]
  broader: [Teaching]
- name: Education policy
  description: How governments fund, regulate and reform schools.
  aliases: [educational policy, school reform, education reform]
  broader: [Foundations of education]
- name: Educational psychology
  description: How people learn and what motivates them.
  aliases: [learning theory of education, theories of learning, psychological foundations of education, learning and development in schools]
  in_context: [learning theories]
  broader: [Teaching]
  requires: [Psychology]
- name: Educational research
  description: Studying teaching and learning systematically.
  aliases: [education research]
  broader: [Teaching]
  requires: [Research methods]
- name: Instructional strategies
  description: Choosing methods that help students understand.
  aliases: [teaching methods, teaching strategies, instructional practices, instructional techniques, teaching techniques, teaching methodologies, teaching practices, methods of teaching, direct instruction, explicit instruction, instructional delivery, provide instruction, provides instruction, instructional skills]
  in_context: [instructional methods]
  broader: [Teaching]
- name: Lesson planning
  description: Preparing goals, activities and materials for classes.
  aliases: [lesson plans, plan lessons, planning lessons, instructional planning, unit plans, unit planning, prepare lessons, engaging lessons, lesson design, lesson preparation, daily lessons]
  roles: [teacher]
  broader: [Teaching]
- name: Differentiated instruction
  description: Adapting teaching to each student's needs.
  aliases: [differentiate instruction, differentiating instruction, differentiated learning, diverse learning needs, differentiates instruction, personalized instruction, differentiated lessons]
  in_context: [individualized instruction, personalized learning, diverse learners]
  broader: [Instructional strategies]
  requires: [Lesson planning, Student assessment]
- name: Project-based learning
  description: Teaching through extended projects and open questions.
  in_context: [Project-based learning, problem-based learning]
  broader: [Instructional strategies]
  requires: [Lesson planning]
- name: Small-group instruction
  description: Teaching a few students at a time.
  aliases: [cooperative learning, learning centers instruction]
  in_context: [small groups of students]
  broader: [Instructional strategies]
  requires: [Lesson planning]
- name: Student engagement
  description: Keeping students interested and taking part.
  in_context: [Student engagement, engage students, engaging students, student participation]
  broader: [Instructional strategies]
- name: Co-teaching
  description: Sharing a class with another teacher.
  aliases: [co-teach, team teaching, collaborative teaching, co-planning]
  broader: [Instructional strategies]
  requires: [Lesson planning]
- name: Tutoring
  description: Giving individual help with schoolwork.
  aliases: [homework help, peer tutoring]
  in_context: [one-on-one instruction]
  roles: [tutor]
  broader: [Teaching]
- name: Classroom management
  description: Running an orderly, positive class.
  aliases: [classroom discipline, student discipline, classroom routines, classroom culture, manage classroom, classroom procedures, managing a classroom, classroom rules, classroom organization]
  roles: [teacher, substitute teacher]
  broader: [Teaching]
- name: Behavior management
  description: Encouraging good conduct and responding to disruption.
  aliases: [student behavior, behavior interventions, behavioral interventions, behavior support, challenging behaviors, behaviour management]
  broader: [Classroom management]
  requires: [Child development]
- name: Restorative practices
  description: Repairing harm through dialogue rather than punishment.
  aliases: [restorative justice, restorative circles, restorative discipline]
  broader: [Classroom management]
- name: Social-emotional learning
  description: Teaching children to manage feelings and relationships.
  aliases: [social-emotional development, social and emotional learning, social and emotional development, character education, social-emotional skills, socio-emotional]
  in_context: [SEL, social-emotional]
  broader: [Teaching]
  requires: [Child development]
- name: Student supervision
  description: Keeping children safe in and out of class.
  aliases: [supervise students, supervising students, supervision of students, supervise children, supervision of children, playground supervision, student safety, supervises students]
  roles: [teacher aide, teacher assistant, paraprofessional, instructional aide, paraeducator]
  broader: [Classroom management]
- name: Student assessment
  description: Measuring what students know and can do.
  aliases: [assess student, assessing student, evaluating student, classroom assessment, educational assessment, summative assessments, assessment of learning, assesses student]
  in_context: [assessment of student, evaluate student, student evaluation, evaluates student]
  broader: [Teaching]
  requires: [Learning objectives]
- name: Formative assessment
  description: Checking understanding during learning to adjust teaching.
  aliases: [formative and summative assessments, checks for understanding, assessment for learning]
  broader: [Student assessment]
  requires: [Instructional strategies]
- name: Grading
  description: Scoring student work and reporting the results.
  aliases: [gradebook, grade assignments, grading assignments, grade student work, grading student work, standards-based grading]
  in_context: [Grading, rubrics]
  broader: [Student assessment]
- name: Student progress monitoring
  description: Tracking each student's growth over time.
  aliases: [children's progress]
  in_context: [progress monitoring, student progress, student growth, students' progress]
  broader: [Student assessment]
  requires: [Student assessment]
- name: Data-driven instruction
  description: Using assessment results to decide what to teach.
  aliases: [student data, data-informed instruction, data to inform instruction, data to drive instruction, student achievement data, student performance data]
  in_context: [assessment data]
  broader: [Student assessment]
  requires: [Student assessment]
- name: Standardized testing
  description: Giving and interpreting large-scale achievement tests.
  aliases: [standardized tests, state assessments, standardized assessments, NWEA, STAAR]
  broader: [Student assessment]
- name: Curriculum development
  description: Deciding what is taught and in what order.
  aliases: [curriculum design, curriculum planning, develop curriculum, developing curriculum, curriculum and instruction, curriculum writing, curriculum implementation, design curriculum, implement curriculum]
  roles: [curriculum developer, curriculum specialist, curriculum coordinator, instructional coordinator]
  broader: [Teaching]
  requires: [Learning objectives]
- name: Standards-based instruction
  description: Aligning teaching with official learning standards.
  aliases: [Common Core, academic standards, learning standards, curriculum standards, standards-aligned, TEKS, content standards, CCSS]
  in_context: [state standards]
  broader: [Curriculum development]
  requires: [Lesson planning]
- name: Instructional materials
  description: Choosing and making resources for lessons.
  aliases: [teaching materials, instructional resources, teaching aids, lesson materials, prepare course materials]
  in_context: [classroom materials]
  broader: [Curriculum development]
- name: International Baccalaureate
  description: An inquiry-led international school curriculum.
  kind: tool
  aliases: [IB curriculum, Primary Years Programme, Middle Years Programme, PYP, MYP]
  broader: [Curriculum development]
- name: Instructional design
  description: Building courses and training from learning goals.
  aliases: [ADDIE, learning design, learning experience design, instructional systems design, e-learning development]
  in_context: [course design]
  roles: [instructional designer]
  broader: [Teaching]
  requires: [Educational psychology]
- name: E-learning authoring tools
  description: Software for building interactive lessons.
  kind: tool
  aliases: [Articulate Storyline, Articulate 360, Adobe Captivate, SCORM, Articulate Rise]
  broader: [Instructional design]
- name: Educational technology
  description: Using digital tools to support learning.
  aliases: [instructional technology, classroom technology, technology in the classroom, edtech, education technology, smart boards, technology into instruction, learning technologies, technology for teachers, technology in education]
  roles: [instructional technologist]
  broader: [Teaching]
- name: Online teaching
  description: Teaching students at a distance.
  aliases: [virtual teaching, remote instruction, teaching online]
  in_context: [online instruction, virtual instruction, blended learning, virtual classroom]
  roles: [online teacher]
  broader: [Educational technology]
  requires: [Instructional strategies]
- name: Learning management systems
  description: Platforms that deliver courses and track learners.
  kind: tool
  aliases: [Moodle, Schoology, Brightspace]
  in_context: [LMS, Canvas, Blackboard]
  broader: [Educational technology]
- name: Student records
  description: Keeping attendance, grades and enrollment information.
  aliases: [student attendance, take attendance, student attendance records]
  roles: [registrar]
  broader: [School administration]
- name: Early childhood education
  description: Teaching and caring for children from birth to eight.
  aliases: [early childhood, early learning, preschool, pre-K, early education, prekindergarten, early years, Head Start program, principles and practices of teaching young children]
  roles: [preschool teacher, early childhood teacher, early childhood educator]
  broader: [Teaching]
  requires: [Child development]
- name: Child care
  description: Meeting young children's daily needs safely.
  aliases: [caring for children, care of children, care for children, childcare setting, child care center, childcare center, childcare experience]
  in_context: [Child care, childcare, daycare]
  roles: [childcare worker, nanny, daycare teacher]
  broader: [Early childhood education]
- name: Infant and toddler care
  description: Nurturing children in their first three years.
  aliases: [infants and toddlers, infant/toddler, infant care, toddlers, care and education for infants and toddlers]
  roles: [infant teacher, toddler teacher]
  broader: [Early childhood education]
  requires: [Child development]
- name: Developmentally appropriate practice
  description: Matching activities to children's age and stage.
  aliases: [developmentally appropriate, age-appropriate activities, NAEYC, age-appropriate curriculum]
  broader: [Early childhood education]
  requires: [Child development]
- name: Play-based learning
  description: Teaching young children through guided play.
  aliases: [play-based, learning through play, dramatic play]
  broader: [Early childhood education]
  requires: [Child development]
- name: Montessori method
  description: Child-led learning with prepared materials.
  aliases: [Montessori]
  broader: [Early childhood education]
  requires: [Child development]
- name: Child observation
  description: Watching and recording young children's development.
  in_context: [observation and assessment]
  aliases: [developmental screening, observing children, developmental assessments, developmental milestones, DRDP, Teaching Strategies GOLD, observation and assessment of young children]
  broader: [Early childhood education]
  requires: [Child development]
- name: Elementary education
  description: Teaching all core subjects to young pupils.
  aliases: [elementary teaching, primary education, elementary classroom, elementary students, elementary grades]
  in_context: [elementary school, kindergarten]
  roles: [elementary teacher, elementary school teacher, kindergarten teacher, primary teacher, grade teacher]
  broader: [Teaching]
  requires: [Child development]
- name: Secondary education
  description: Teaching subjects to middle and high school students.
  aliases: [secondary teaching, high school teaching, middle school students, secondary students, secondary methods, teaching in secondary schools]
  roles: [high school teacher, middle school teacher, secondary teacher]
  broader: [Teaching]
  requires: [Adolescent development]
- name: Literacy instruction
  description: Teaching students to read and write.
  aliases: [reading instruction, teaching reading, science of reading, balanced literacy, literacy development, structured literacy, children's literacy, reading methods, literacy methods, teaching of reading]
  roles: [reading teacher, reading specialist, literacy coach]
  broader: [Teaching]
  requires: [Language development]
- name: Phonics
  description: Teaching how letters stand for sounds.
  aliases: [phonemic awareness, phonological awareness]
  broader: [Literacy instruction]
  requires: [Language development]
- name: Language arts instruction
  description: Teaching literature, writing and speaking in school.
  aliases: [English language arts, language arts, English education, teaching English in secondary schools, language arts methods]
  in_context: [ELA]
  roles: [English teacher, ELA teacher]
  broader: [Teaching]
  requires: [Writing, Instructional strategies]
- name: Mathematics education
  description: Teaching mathematical ideas and problem solving.
  aliases: [math instruction, mathematics instruction, teaching mathematics, teaching math, math education, math curriculum, mathematics curriculum, teach math, teach mathematics]
  roles: [math teacher, mathematics teacher]
  broader: [Teaching]
  requires: [Algebra, Instructional strategies]
- name: Science education
  description: Teaching science through evidence and experiment.
  aliases: [science instruction, teaching science, NGSS, Next Generation Science Standards, science curriculum, science teaching, elementary science methods, secondary science methods]
  roles: [science teacher, biology teacher, chemistry teacher, physics teacher, STEM teacher]
  broader: [Teaching]
  requires: [Instructional strategies]
- name: Social studies education
  description: Teaching history, geography and civics in school.
  aliases: [teaching history, history education, civic education, social studies, social studies methods]
  except: [social studies of science]
  roles: [social studies teacher, history teacher]
  broader: [Teaching]
  requires: [Instructional strategies]
- name: Arts education
  description: Teaching visual and performing arts.
  aliases: [arts integration]
  roles: [art teacher, music teacher, drama teacher, band director]
  broader: [Teaching]
- name: Physical education
  description: Teaching movement, sport and fitness in school.
  aliases: [PE classes, PE curriculum]
  roles: [physical education teacher, PE teacher]
  broader: [Teaching]
- name: World language teaching
  description: Teaching students an additional language.
  aliases: [foreign language teaching, language pedagogy, foreign language instruction, language teaching, world language instruction, ACTFL]
  roles: [Spanish teacher, French teacher, language teacher]
  broader: [Teaching]
  requires: [Instructional strategies]
- name: Teaching English as a second language
  description: Teaching English to speakers of other languages.
  aliases: [TESOL, TEFL, TESL, ESOL, English language learners, English learners, ELL, ELLs, multilingual learners, English language development]
  in_context: [ESL, English as a second language]
  roles: [ESL teacher]
  broader: [Teaching]
  requires: [Instructional strategies]
- name: Bilingual education
  description: Teaching school subjects in two languages.
  aliases: [dual language, language immersion, bilingual instruction, biliteracy]
  roles: [bilingual teacher]
  broader: [Teaching]
  requires: [Instructional strategies]
- name: Career and technical education
  description: Teaching job skills in schools and colleges.
  aliases: [vocational education, career technical education, vocational instruction]
  in_context: [CTE]
  roles: [CTE teacher]
  broader: [Teaching]
- name: Special education
  description: Teaching students who have disabilities.
  aliases: [exceptional children, exceptional learners, exceptional student education, special educational needs, special ed]
  in_context: [students with disabilities, special needs, SPED]
  roles: [special education teacher, intervention specialist]
  broader: [Teaching]
  requires: [Child development, Instructional strategies]
- name: Individualized education programs
  description: Writing and carrying out plans for students with disabilities.
  aliases: [IEP, IEPs, individualized education plans, individual education plans, individualized educational plans]
  roles: [special education teacher]
  broader: [Special education]
  requires: [Special education, Student assessment]
- name: Special education law
  description: The legal rights of students with disabilities.
  aliases: [Individuals with Disabilities Education Act, least restrictive environment, FAPE, special education compliance]
  in_context: [IDEA, Section 504]
  broader: [Special education]
- name: Inclusive education
  description: Designing classes in which every student can take part.
  aliases: [inclusive classroom, inclusive teaching, inclusive learning environment, inclusion classroom]
  broader: [Special education]
  requires: [Instructional strategies]
- name: Learning disabilities
  description: Recognizing and supporting specific difficulties in learning.
  aliases: [dyslexia, learning differences, learning difficulties, learning disorders]
  broader: [Special education]
  requires: [Child development]
- name: Autism support
  description: Understanding and supporting autistic people.
  aliases: [autism spectrum disorder, autistic]
  in_context: [ASD, autism]
  broader: [Special education]
  requires: [Child development]
- name: Assistive technology
  description: Devices and software that help people with disabilities.
  aliases: [adaptive technology]
  broader: [Special education]
- name: Multi-tiered systems of support
  description: Giving struggling students increasing levels of help.
  aliases: [MTSS, response to intervention, academic interventions, tiered interventions, remedial instruction, RTI model]
  in_context: [RTI]
  roles: [interventionist]
  broader: [Teaching]
  requires: [Student assessment]
- name: Gifted education
  description: Challenging students of advanced ability.
  aliases: [gifted and talented, gifted students, gifted learners]
  broader: [Teaching]
  requires: [Differentiated instruction]
- name: Culturally responsive teaching
  description: Teaching that draws on students' cultures and lives.
  aliases: [multicultural education, culturally relevant pedagogy, culturally responsive pedagogy, culturally responsive instruction, anti-bias education, culturally responsive practices, teaching in a diverse society, diversity in education]
  broader: [Teaching]
- name: Family engagement
  description: Working with parents to support children's learning.
  aliases: [parent communication, communicate with parents, communication with parents, parent involvement, communicating with parents, parent engagement, family partnerships, relationships with parents, communicates with parents]
  broader: [Teaching]
- name: Youth development
  description: Running programs that help young people thrive.
  aliases: [youth programs, youth work, youth mentoring, youth programming]
  roles: [youth worker, camp counselor]
  broader: [Teaching]
- name: Adult education
  description: Teaching adults in ways that suit them.
  aliases: [adult learning, andragogy]
  in_context: [adult learners]
  broader: [Teaching]
- name: College teaching
  description: Teaching courses at a college or university.
  aliases: [university teaching, teaching in higher education, undergraduate teaching, college-level teaching]
  roles: [professor, lecturer, adjunct faculty, adjunct instructor]
  broader: [Teaching]
- name: Museum and outdoor education
  description: Teaching the public outside the classroom.
  aliases: [museum education, informal education, informal science education]
  roles: [museum educator, naturalist, aquarium educator]
  broader: [Teaching]
- name: School administration
  description: Leading a school's staff, budget and programs.
  aliases: [educational leadership, school leadership, educational administration, school operations, school management, principalship]
  roles: [school principal, assistant principal, head of school, school administrator, education administrator]
  broader: [Teaching]
  requires: [Teaching]
- name: Instructional coaching
  description: Helping teachers improve through observation and feedback.
  aliases: [instructional leadership, classroom observations, coaching teachers, teacher training]
  roles: [instructional coach]
  broader: [School administration]
  requires: [Instructional strategies, Student assessment]
- name: Academic advising
  description: Guiding students through programs and college life.
  aliases: [student advising, academic counseling, advising students]
  roles: [academic advisor, admissions counselor]
  broader: [Teaching]
- name: Learning objectives
  description: Stating what students should be able to do.
  aliases: [Bloom's taxonomy, instructional objectives, instructional goals, writing learning outcomes]
  in_context: [Learning objectives]
  broader: [Lesson planning]
- name: Instructional scaffolding
  description: Supporting students step by step toward independence.
  aliases: [scaffolded instruction, gradual release, scaffold instruction, scaffold learning]
  in_context: [scaffolding, guided practice]
  broader: [Instructional strategies]
  requires: [Educational psychology]
- name: Leading class discussion
  description: Using questions to draw out students' thinking.
  aliases: [Socratic seminar, facilitate class discussions, classroom discourse]
  in_context: [classroom discussions, lead class discussions]
  broader: [Instructional strategies]
- name: Inquiry-based learning
  description: Teaching by having students investigate questions.
  aliases: [inquiry-based instruction, discovery learning, 5E model]
  in_context: [inquiry-based]
  broader: [Instructional strategies]
  requires: [Lesson planning]
- name: Student-centered learning
  description: Giving students an active part in their learning.
  aliases: [student-centered instruction, student agency, child-centered]
  in_context: [learner-centered, flipped classroom, student-centered]
  broader: [Instructional strategies]
  requires: [Lesson planning]
- name: Competency-based education
  description: Advancing students as they show mastery.
  aliases: [mastery learning, mastery-based, competency-based learning, outcomes-based education]
  broader: [Curriculum development]
  requires: [Student assessment]
- name: Learning environment design
  description: Arranging safe, welcoming spaces for learning.
  aliases: [classroom community, positive learning environment, positive classroom environment, safe learning environment, classroom setup, classroom climate]
  broader: [Classroom management]
- name: Student rapport
  description: Building trusting relationships with students.
  aliases: [relationships with students, rapport with students, mentor students, mentoring students, student mentoring, relationships with children]
  broader: [Classroom management]
- name: Bullying prevention
  description: Keeping school free from intimidation.
  aliases: [anti-bullying, school climate, cyberbullying, school violence]
  broader: [Classroom management]
- name: Behavior intervention planning
  description: Writing support plans for persistent problem behavior.
  aliases: [behavior intervention plans, behavior plans, behavior support plans, positive behavior support, PBIS]
  in_context: [BIP]
  broader: [Behavior management]
  requires: [Functional behavior assessment]
- name: Child guidance
  description: Teaching young children self-control through positive methods.
  aliases: [positive guidance, positive discipline, Conscious Discipline, guiding children's behavior, guiding young children, guidance of young children]
  broader: [Early childhood education]
  requires: [Child development]
- name: Early childhood curriculum
  description: Planning learning activities for young children.
  aliases: [Creative Curriculum, emergent curriculum, preschool curriculum, HighScope, circle time, curriculum for young children]
  broader: [Early childhood education]
  requires: [Child development]
- name: Child health and safety
  description: Keeping children well, fed and safe in care.
  aliases: ['health, safety and nutrition', safe sleep, children's safety, safety of children]
  in_context: [child safety]
  broader: [Early childhood education]
- name: Child care administration
  description: Running a licensed early childhood program.
  aliases: [child care licensing, childcare licensing, early childhood administration, childcare regulations, child care regulations, administration of early childhood programs, administration of child development programs]
  roles: [child care director, preschool director, childcare administrator]
  broader: [Early childhood education]
  requires: [Early childhood education]
- name: Early intervention
  description: Services for young children with developmental delays.
  aliases: [developmental delays, IFSP, early intervention services]
  in_context: [Early intervention]
  broader: [Special education]
  requires: [Child development]
- name: Early literacy
  description: Building language and print skills before reading.
  aliases: [emergent literacy, pre-reading, read-alouds, kindergarten readiness, school readiness, language and literacy for young children]
  broader: [Literacy instruction]
  requires: [Language development]
- name: Reading comprehension instruction
  description: Teaching students to understand what they read.
  aliases: [guided reading, comprehension strategies, vocabulary instruction, reading fluency]
  broader: [Literacy instruction]
  requires: [Language development]
- name: Reading intervention
  description: Assessing and helping struggling readers.
  aliases: [struggling readers, reading assessment, running records, DIBELS, Orton-Gillingham, Wilson Reading, literacy intervention, remedial reading, reading difficulties]
  roles: [reading interventionist, reading specialist]
  broader: [Literacy instruction]
  requires: [Phonics, Student assessment]
- name: Writing instruction
  description: Teaching students to draft and revise.
  aliases: [teaching writing, writer's workshop, composition pedagogy, writing pedagogy, teaching of writing]
  broader: [Language arts instruction]
  requires: [Writing]
- name: Secondary mathematics teaching
  description: Methods of teaching algebra and geometry in middle and high school.
  aliases: [secondary mathematics methods, teaching secondary mathematics, secondary school mathematics, secondary mathematics education, mathematics for secondary teachers]
  broader: [Mathematics education]
  requires: [Algebra]
- name: Elementary mathematics teaching
  description: Teaching number sense and early arithmetic.
  aliases: [number sense, early math, math manipulatives, mathematics for elementary teachers, elementary mathematics, elementary math, early numeracy, mathematics for elementary teaching, mathematics for elementary school teachers, elementary mathematics methods]
  broader: [Mathematics education]
  requires: [Arithmetic]
- name: STEM education
  description: Teaching science, technology, engineering and math together.
  aliases: [STEAM education, STEM curriculum, STEM activities, STEM instruction, makerspace]
  roles: [STEM teacher, STEM instructor]
  broader: [Science education]
  requires: [Instructional strategies]
- name: Music education
  description: Teaching students to sing, play and understand music.
  aliases: [teaching music, music instruction, music pedagogy, music lessons, Orff, Kodaly, piano pedagogy, general music]
  roles: [music teacher, piano teacher, band director, choir director]
  broader: [Arts education]
- name: Religious education
  description: Teaching a faith's beliefs and practices.
  aliases: [catechesis, Christian education, Catholic education, religious instruction, faith formation]
  roles: [religion teacher, theology teacher]
  broader: [Teaching]
- name: Test preparation
  description: Coaching students for entrance and achievement exams.
  aliases: [test prep, SAT prep, ACT prep, test-taking strategies, SAT/ACT]
  in_context: [exam preparation]
  broader: [Tutoring]
- name: Academic coaching
  description: Teaching study habits and self-management.
  aliases: [study skills, study strategies, executive functioning skills]
  in_context: [academic support]
  roles: [academic coach]
  broader: [Tutoring]
- name: Test construction
  description: Writing fair questions, exams and rubrics.
  aliases: [item writing, assessment design, rubric development, design assessments, develop assessments, create assessments]
  in_context: [test item]
  broader: [Student assessment]
  requires: [Student assessment]
- name: Language assessment
  description: Measuring a learner's ability in a language.
  aliases: [language testing, WIDA, ELPAC, language proficiency assessment]
  broader: [Student assessment]
  requires: [Student assessment]
- name: Special education assessment
  description: Evaluating students' eligibility and needs.
  aliases: [special education evaluations, Child Find, present levels of performance, Woodcock-Johnson, assessment in special education, assessment of exceptional learners]
  roles: [educational diagnostician]
  broader: [Special education]
  requires: [Special education, Student assessment]
- name: Classroom accommodations
  description: Adjusting lessons and tests for students with disabilities.
  aliases: [accommodations and modifications, 504 plans, modify curriculum, specially designed instruction, modifications and accommodations, curriculum modifications, adapt curriculum]
  broader: [Special education]
  requires: [Special education]
- name: Universal Design for Learning
  description: Planning lessons that work for every learner.
  aliases: [UDL]
  broader: [Inclusive education]
  requires: [Lesson planning]
- name: Emotional and behavioral disorders
  description: Teaching students with serious emotional difficulties.
  aliases: [emotional disturbance, behavior disorders, behavioral disorders, emotional disabilities]
  broader: [Special education]
  requires: [Special education, Behavior management]
- name: Severe disabilities instruction
  description: Teaching daily and academic skills to high-need students.
  aliases: [severe disabilities, multiple disabilities, life skills instruction, self-contained classroom, moderate to severe disabilities, functional academics]
  broader: [Special education]
  requires: [Special education]
- name: Deaf education
  description: Teaching students who are deaf or hard of hearing.
  aliases: [deaf students, education of the deaf]
  roles: [teacher of the deaf]
  broader: [Special education]
  requires: [Special education]
- name: Visual impairment education
  description: Teaching students who are blind or have low vision.
  aliases: [braille, orientation and mobility]
  broader: [Special education]
  requires: [Special education]
- name: Augmentative and alternative communication
  description: Tools for people who cannot rely on speech.
  aliases: [picture exchange communication, speech-generating devices]
  in_context: [AAC, PECS]
  broader: [Assistive technology]
  requires: [Language development]
- name: Secondary transition planning
  description: Preparing students with disabilities for adult life.
  aliases: [postsecondary transition, school-to-work transition, transition to adulthood]
  broader: [Special education]
  requires: [Individualized education programs]
- name: Reflective teaching
  description: Improving by examining one's own lessons.
  aliases: [teacher inquiry, teacher research, teaching portfolio, edTPA]
  in_context: [reflective practice]
  broader: [Teaching]
- name: Professional learning communities
  description: Teachers working together to improve results.
  aliases: [grade-level teams, collaborate with teachers, teacher collaboration, collaborate with other teachers]
  broader: [Teaching]
- name: Extracurricular programs
  description: Organizing clubs, trips and after-school activities.
  aliases: [after-school programs, afterschool programs, enrichment activities, enrichment programs]
  in_context: [extracurricular activities]
  broader: [Youth development]
- name: Education law
  description: The legal duties of schools and rights of students.
  aliases: [school law, Every Student Succeeds Act, ESSA, Education Code]
  broader: [Education policy]
- name: School finance
  description: How schools are funded and spend money.
  aliases: [education finance, school funding, school budgeting]
  broader: [School administration]
- name: Comparative education
  description: How schooling differs between countries.
  aliases: [international education, global education]
  broader: [Foundations of education]
- name: Higher education administration
  description: Running colleges and their student services.
  aliases: [academic affairs]
  roles: [dean of students, academic dean]
  broader: [Teaching]
- name: Student financial aid
  description: Awarding grants and loans under government rules.
  aliases: [financial aid administration, FAFSA, Title IV, financial aid counseling]
  roles: [financial aid counselor]
  broader: [Higher education administration]
- name: Educational accreditation
  description: Showing that programs meet academic standards.
  aliases: [institutional accreditation, academic program review, learning outcomes assessment]
  broader: [Higher education administration]
  requires: [Student assessment]
- name: Learning analytics
  description: Using learners' data to improve courses.
  aliases: [educational data mining, intelligent tutoring systems, adaptive learning]
  broader: [Educational technology]
  requires: [Data analysis]
- name: Game-based learning
  description: Teaching through games and simulations.
  aliases: [educational games, gamified learning, serious games]
  broader: [Educational technology]
- name: Google Classroom
  description: Google's tool for assigning and collecting schoolwork.
  kind: tool
  broader: [Learning management systems]
- name: Canvas LMS
  description: Instructure's platform for running courses online.
  kind: tool
  in_context: [Canvas]
  broader: [Learning management systems]
- name: Student information systems
  description: Software that holds enrollment, attendance and grades.
  kind: tool
  aliases: [PowerSchool, Infinite Campus]
  broader: [Student records]
- name: Experiential education
  description: Teaching through fieldwork, service and reflection.
  aliases: [place-based education, service-learning pedagogy]
  in_context: [experiential learning]
  broader: [Instructional strategies]
- name: Interdisciplinary curriculum
  description: Joining several subjects in one unit.
  aliases: [cross-curricular, integrated curriculum, thematic units, interdisciplinary units]
  broader: [Curriculum development]
  requires: [Lesson planning]
- name: Curriculum mapping
  description: Sequencing content across a year and between grades.
  aliases: [scope and sequence, pacing guides, curriculum alignment, vertical alignment of curriculum, backward design, Understanding by Design]
  broader: [Curriculum development]
  requires: [Lesson planning]
- name: Curriculum evaluation
  description: Judging how well educational programs work.
  aliases: [educational evaluation, evaluation of educational programs, curriculum review, evaluate curriculum]
  broader: [Curriculum development]
  requires: [Student assessment]
- name: Advanced Placement teaching
  description: Teaching college-level courses in high school.
  aliases: [AP curriculum, teach AP, teaching AP, Advanced Placement curriculum]
  broader: [Secondary education]
  requires: [Instructional strategies]
- name: Student feedback
  description: Telling learners how to improve their work.
  aliases: [feedback on student work, feedback to learners]
  in_context: [Student feedback, feedback to students]
  broader: [Formative assessment]
- name: Progress reporting
  description: Telling families how a student is doing.
  aliases: [report cards, parent-teacher conferences, parent conferences, student progress reports]
  in_context: [Progress reporting]
  broader: [Family engagement]
  requires: [Student assessment]
- name: Student motivation
  description: Why students try and how to encourage them.
  aliases: [academic motivation, achievement motivation, self-regulated learning]
  in_context: [motivate students, motivating students]
  broader: [Educational psychology]
  requires: [Psychology]
- name: Communicative language teaching
  description: Teaching languages through meaningful use.
  aliases: [communicative approach, task-based language teaching, comprehensible input, TPRS, CELTA]
  broader: [World language teaching]
- name: Sheltered instruction
  description: Making subject lessons clear to English learners.
  aliases: [SIOP, SDAIE, content-based instruction, CLIL]
  broader: [Teaching English as a second language]
  requires: [Lesson planning]
- name: Visual art instruction
  description: Teaching students to make and discuss art.
  aliases: [teaching art, art instruction, art lessons, art curriculum]
  roles: [art teacher, art instructor]
  broader: [Arts education]
- name: School health education
  description: Teaching pupils about health and wellness.
  aliases: [health curriculum, sex education, sexuality education]
  roles: [health teacher]
  broader: [Teaching]
  requires: [Personal health]
- name: Environmental education
  description: Teaching people about nature and its care.
  aliases: [outdoor education, nature education, interpretive programs]
  roles: [naturalist, environmental educator]
  broader: [Museum and outdoor education]
- name: Adult basic education
  description: Teaching adults literacy and high school subjects.
  aliases: [adult literacy, GED preparation, GED instruction, developmental education]
  broader: [Adult education]
- name: Alternative education
  description: Teaching students outside conventional schools.
  aliases: [credit recovery, homebound instruction, correctional education, homeschooling]
  broader: [Teaching]
- name: Teacher mentoring
  description: Supporting new teachers and student teachers.
  aliases: [mentoring teachers, teacher induction, mentor teachers, supervising student teachers]
  broader: [Instructional coaching]
  requires: [Instructional strategies]
- name: School improvement planning
  description: Using evidence to raise a school's results.
  aliases: [school improvement, school turnaround, school accountability]
  broader: [School administration]
  requires: [Data-driven instruction]
- name: School safety
  description: Preventing and handling emergencies at school.
  aliases: [school crisis response, lockdown drills, school security]
  in_context: [School safety]
  broader: [School administration]
- name: College admissions counseling
  description: Helping students choose and apply to colleges.
  aliases: [college counseling, college readiness, college and career readiness, college access]
  in_context: [college applications]
  roles: [college counselor]
  broader: [Academic advising]
- name: Syllabus design
  description: Planning a college course's aims, readings and work.
  aliases: [syllabus development, develop syllabi, course syllabi, develop course materials]
  broader: [College teaching]
- name: Computer science education
  description: Teaching students to program and think computationally.
  aliases: [teaching coding, teaching computer science, computing education, teach coding, teaching programming]
  roles: [computer science teacher, coding instructor]
  broader: [Teaching]
  requires: [Programming]
- name: Student privacy
  description: Protecting pupils' records under the law.
  aliases: [FERPA]
  broader: [Student records]
- name: Substitute teaching
  description: Taking another teacher's class at short notice.
  roles: [substitute teacher]
  broader: [Teaching]
- name: Classroom assistance
  description: Helping a teacher with pupils and materials.
  aliases: [assist teachers, assist the teacher, assisting teachers]
  roles: [teacher assistant, teacher aide, paraprofessional, paraeducator]
  broader: [Teaching]
- name: Student affairs
  description: Supporting college students' life outside class.
  aliases: [student services, student development theory, student life]
  broader: [Higher education administration]
- name: Residence life
  description: Running student housing as a community.
  aliases: [residential life]
  roles: [residential advisor, residence director]
  broader: [Student affairs]
- name: Enrollment management
  description: Recruiting, admitting and keeping students.
  aliases: [student recruitment, student retention]
  roles: [admissions counselor]
  broader: [Higher education administration]
- name: Institutional research
  description: Analysing a college's own data for its decisions.
  aliases: [IPEDS, institutional effectiveness]
  broader: [Higher education administration]
  requires: [Descriptive statistics]
- name: Exam proctoring
  description: Supervising tests so that they are fair.
  aliases: [proctoring, proctor exams]
  broader: [Standardized testing]
- name: International student services
  description: Advising students who study in another country.
  aliases: [international student advising, SEVIS]
  broader: [Student affairs]
- name: Teacher professional development
  description: Helping working teachers to improve.
  aliases: [teacher learning, in-service teacher education]
  broader: [Instructional coaching]
- name: Teacher evaluation
  description: Observing and rating teaching.
  aliases: [classroom observation protocols, Danielson framework, supervision of instruction, instructional supervision]
  broader: [School administration]
- name: Educational equity
  description: Giving every pupil a fair chance to learn.
  aliases: [equity in education, achievement gap, educational inequality, opportunity gap]
  broader: [Foundations of education]
- name: Urban education
  description: Teaching and schooling in cities.
  aliases: [urban schools]
  broader: [Foundations of education]
- name: Sociology of education
  description: How schools reflect and shape society.
  aliases: [schooling and society]
  broader: [Foundations of education]
- name: Learning sciences
  description: Research on how people learn in real settings.
  aliases: [how people learn, science of learning]
  broader: [Educational psychology]
- name: Reggio Emilia approach
  description: Early education led by children's own projects.
  aliases: [Reggio Emilia, Reggio-inspired]
  broader: [Early childhood education]
- name: Toilet training and diapering
  description: Meeting young children's toileting needs.
  aliases: [diapering, potty training, toilet training, changing diapers, change diapers]
  broader: [Child care]
- name: School librarianship
  description: Running a school's library and teaching its use.
  aliases: [school library, library media]
  roles: [school librarian]
  broader: [Library science]
- name: Driver education
  description: Teaching people to drive.
  aliases: [driving instruction, behind-the-wheel training]
  broader: [Teaching]
- name: Engineering education
  description: Teaching engineering and design.
  aliases: [teaching engineering]
  broader: [STEM education]
- name: Drama education
  description: Teaching theatre, and teaching through it.
  aliases: [theatre education, theater education, creative drama]
  broader: [Arts education]
- name: Dance education
  description: Teaching dance.
  aliases: [dance pedagogy, teaching dance]
  roles: [dance teacher]
  broader: [Arts education]
- name: Interactive classroom tools
  description: Software for quizzes and shared work in class.
  kind: tool
  aliases: [Nearpod, Kahoot, Padlet, Pear Deck, Edpuzzle, interactive whiteboards]
  broader: [Educational technology]
- name: Turnitin
  description: A service that checks students' writing for copying.
  kind: tool
  broader: [Educational technology]
- name: Ellucian Banner
  description: A student records system for colleges.
  kind: tool
  aliases: [Ellucian]
  broader: [Student information systems]
- name: Student teaching
  description: A supervised term of planning and teaching lessons in a school classroom.
  aliases: [directed teaching, student teaching seminar, supervised teaching, teaching internship]
  broader: [Teaching]
  requires: [Instructional strategies]
- name: Classroom field experience
  description: Observing and assisting in school classrooms before student teaching.
  aliases: [early field experience, field experience in education, classroom practicum, orientation to teaching, teaching profession orientation]
  broader: [Teaching]
- name: Content-area literacy
  description: Teaching reading and writing within secondary subjects such as science and history.
  aliases: [disciplinary literacy, content area reading, reading in the content areas, literacy in the content areas, adolescent literacy]
  broader: [Literacy instruction]
- name: Middle grades education
  description: Curriculum, teaming and instruction for young adolescents in middle school.
  aliases: [middle school teaching, middle grades, middle level education, middle school curriculum]
  broader: [Teaching]
- name: Child, family and community
  description: How family, school, culture and community socialize young children.
  aliases: ["child, family, community", "home, school and community", "families, schools and communities"]
  broader: [Early childhood education]
- name: Creative arts for young children
  description: Art, music, movement and drama activities for early childhood classrooms.
  aliases: [art for young children, music and movement for young children, creative activities for children, creative experiences for children]
  broader: [Early childhood curriculum]
- name: Early math and science
  description: Number, measurement and science activities for preschool children.
  aliases: [math and science for young children, science and math for young children, science for young children, math for young children]
  broader: [Early childhood curriculum]
- name: Early childhood practicum
  description: Supervised teaching of young children in a preschool or child care classroom.
  aliases: [practicum in early childhood education, child development practicum, preschool practicum, early childhood field experience]
  broader: [Early childhood education]
  requires: [Early childhood curriculum]
- name: Early childhood special education
  description: Including and teaching young children with disabilities or developmental delays.
  aliases: [young children with special needs, inclusion in early childhood]
  in_context: [children with special needs]
  broader: [Special education]
- name: Early childhood staff supervision
  description: Hiring, mentoring and leading the adults of an early childhood program.
  aliases: [adult supervision and mentoring, personnel and leadership in early childhood education, supervision of early childhood programs]
  broader: [Child care administration]
- name: Instrumental methods
  description: Playing and teaching brass, woodwind, string and percussion instruments for school ensembles.
  aliases: [brass methods, woodwind methods, percussion methods, instrumental music methods]
  in_context: [Instrumental methods]
  broader: [Music education]
- name: Library management
  description: Planning the staff, budget, space and services of a library.
  aliases: [library administration, management of libraries, management of information organizations]
  broader: [Library science]
- name: Library technology
  description: Catalog systems, databases and digital services used in libraries.
  aliases: [integrated library systems, library automation, digital libraries]
  broader: [Library science]
