field: Psychology, counseling and social work
origin: model-written
careers:
- name: Clinical Psychologist
  aliases: [psychologist, counseling psychologist, licensed psychologist, child psychologist, health psychologist, sport psychologist]
  description: Assesses and treats mental and emotional disorders.
  soc: ["19-3033", "19-3039"]
  cip: ["42.2801", "42.2803"]
  study_fields: [Clinical Psychology, Counseling Psychology, Psychology]
  education: doctorate
  degree: PhD or Doctor of Psychology (PsyD)
  license: psychologist license
  interests: ISA
  keywords: [therapy, mental health, mind, testing, psychology, psych, how people think]
  core: [Psychopathology, Psychological assessment, Psychotherapy, Clinical psychology, Cognitive behavioral therapy, Ethics in psychology, Experimental psychology, Psychological statistics, Psychometrics, Biological psychology, Cognitive psychology, Social psychology, Lifespan development, Personality psychology, Multicultural counseling, History of psychology]
  preparation: [Psychology, Psychological statistics, Experimental psychology, Psychopathology, Lifespan development, Biological psychology, Cognitive psychology, Social psychology, Personality psychology, Clinical psychology]
- name: Neuropsychologist
  aliases: [clinical neuropsychologist, pediatric neuropsychologist, neuropsychology fellow, rehabilitation psychologist]
  description: Tests how brain injury and disease affect thinking and behavior.
  soc: ["19-3039.02", "19-3039.03"]
  cip: ["42.2801", "42.2706"]
  study_fields: [Clinical Psychology, Psychology, Neuroscience]
  education: doctorate
  degree: PhD or Doctor of Psychology (PsyD)
  license: psychologist license
  interests: ISA
  keywords: [brain, memory, concussion, testing]
  core: [Neuropsychology, Neuropsychological assessment, Neuroanatomy, Cognitive neuroscience, Biological psychology, Psychopathology, Intelligence testing, Psychometrics, Psychopharmacology, Cognitive psychology, Psychotherapy, Ethics in psychology, Experimental psychology, Psychological statistics]
  preparation: [Psychology, Biological psychology, Cognitive psychology, Psychopathology, Psychological statistics, Experimental psychology, Neuroscience, Lifespan development, General biology]
- name: Forensic Psychologist
  aliases: [criminal psychologist, correctional psychologist, forensic evaluator, police psychologist]
  description: Evaluates people for courts and treats offenders.
  soc: ["19-3033", "19-3039"]
  cip: ["42.2812", "42.2801"]
  study_fields: [Forensic Psychology, Clinical Psychology, Psychology]
  education: doctorate
  degree: PhD or Doctor of Psychology (PsyD)
  license: psychologist license
  interests: ISE
  keywords: [crime, courts, criminal minds, profiling]
  core: [Forensic psychology, Psychological assessment, Psychopathology, Personality assessment, Criminology, Criminal law, Psychotherapy, Ethics in psychology, Offender rehabilitation, Social psychology, Cognitive psychology, Experimental psychology, Psychological statistics]
  preparation: [Psychology, Forensic psychology, Psychopathology, Psychological statistics, Experimental psychology, Social psychology, Personality psychology, Criminology]
- name: School Psychologist
  aliases: [educational psychologist, licensed specialist in school psychology, lssp, school psychology intern]
  description: Evaluates students' learning and behavior and plans support for them.
  soc: ["19-3034"]
  cip: ["42.2805"]
  study_fields: [School Psychology, Educational Psychology, Psychology]
  education: master
  degree: Education Specialist (EdS) or an equivalent specialist-level degree
  license: state school psychologist credential
  interests: SIA
  keywords: [kids, schools, learning disabilities, testing]
  core: [School psychology, Intelligence testing, Psychological assessment, School consultation, Child psychopathology, Functional behavior assessment, Child and adolescent counseling, Special education, Educational psychology, Child development, Psychometrics, Crisis intervention, Multicultural counseling, Ethics in psychology, Psychological statistics]
  preparation: [Psychology, Child development, Educational psychology, Psychopathology, Psychological statistics, Experimental psychology, Special education, Cognitive psychology]
- name: Industrial-Organizational Psychologist
  aliases: [organizational psychologist, i/o psychologist, industrial psychologist, personnel psychologist, occupational psychologist]
  description: Applies psychology to hiring, training and how people work together.
  soc: ["19-3032"]
  cip: ["42.2804"]
  study_fields: [Industrial-Organizational Psychology, Psychology]
  education: master
  interests: IEA
  keywords: [workplace, hiring, teams, surveys]
  core: [Industrial-organizational psychology, Employee selection, Psychometrics, Job analysis, Training and development, Performance management, Organizational behavior, Organizational development, Motivation and emotion, Group dynamics, Social psychology, Experimental psychology, Psychological statistics, Multivariate statistics, Survey research, Employment law]
  preparation: [Psychology, Industrial-organizational psychology, Psychological statistics, Experimental psychology, Social psychology, Psychological assessment, Personality psychology, Organizational behavior]
- name: Mental Health Counselor
  aliases: [licensed professional counselor, lpc, lmhc, lpcc, mental health therapist, psychotherapist, clinical counselor, behavioral health therapist, mental health clinician, behavioral health clinician, clinical therapist, crisis counselor]
  description: Helps people with anxiety, depression and life problems through talk therapy.
  soc: ["21-1014"]
  cip: ["51.1508", "42.2803"]
  study_fields: [Clinical Mental Health Counseling, Counseling, Psychology]
  education: master
  license: professional counselor (LPC or LMHC) license
  interests: SIA
  keywords: [therapy, mental health, listening, helping people, counseling, depression, anxiety, people's problems]
  core: [Counseling theories, Counseling skills, Mental health diagnosis, Group counseling, Counseling ethics, Multicultural counseling, Psychological assessment, Psychopathology, Lifespan development, Career counseling, Crisis intervention, Addiction treatment, Family therapy, Counseling practicum, Psychopharmacology, Research methods]
  preparation: [Psychology, Psychopathology, Lifespan development, Personality psychology, Counseling skills, Psychological statistics, Experimental psychology, Social psychology]
- name: Marriage and Family Therapist
  aliases: [mft, lmft, family therapist, couples therapist, marriage counselor, family counselor]
  description: Treats couples and families by working on their relationships.
  soc: ["21-1013"]
  cip: ["51.1505", "42.2811"]
  study_fields: [Marriage and Family Therapy, Counseling, Human Development and Family Studies, Psychology]
  education: master
  license: marriage and family therapist (LMFT) license
  interests: SAI
  keywords: [relationships, couples, families, therapy]
  core: [Family therapy, Couples therapy, Family studies, Child and adolescent counseling, Counseling skills, Human sexuality, Mental health diagnosis, Counseling ethics, Counseling theories, Multicultural counseling, Lifespan development, Addiction treatment, Domestic violence intervention, Counseling practicum, Psychopharmacology, Research methods]
  preparation: [Psychology, Family studies, Lifespan development, Psychopathology, Close relationships, Psychological statistics, Research methods]
- name: School Counselor
  aliases: [guidance counselor, high school counselor, elementary school counselor, school guidance counselor, college counselor]
  description: Helps schoolchildren with their studies, plans and personal problems.
  soc: ["21-1012"]
  cip: ["13.1101"]
  study_fields: [School Counseling, Counselor Education, Psychology]
  education: master
  license: state school counselor credential
  interests: SEA
  keywords: [kids, teens, schools, college applications, guidance]
  core: [School counseling, Child and adolescent counseling, Career counseling, Counseling skills, Counseling theories, Group counseling, Multicultural counseling, Counseling ethics, Psychological assessment, Lifespan development, Crisis intervention, School consultation, Special education, Counseling practicum, Research methods]
  preparation: [Psychology, Child development, Adolescent development, Educational psychology, Psychopathology, Statistics]
- name: Academic and Career Advisor
  aliases: [academic advisor, academic adviser, career counselor, career advisor, career coach, academic counselor, student success coach, student advisor]
  description: Helps college students and job seekers choose courses and careers.
  soc: ["21-1012"]
  cip: ["13.1102", "13.1101"]
  study_fields: [College Student Affairs, Counseling, Higher Education]
  education: master
  interests: SEC
  keywords: [college, students, advising, resumes]
  core: [Academic advising, Career counseling, College student development, Student affairs, Counseling skills, Counseling theories, Multicultural counseling, Higher education administration, Psychological assessment, Group counseling, Counseling ethics, Program evaluation]
  preparation: [Psychology, Lifespan development, Educational psychology, Counseling skills, Sociology, Statistics]
- name: Substance Abuse Counselor
  aliases: [addiction counselor, drug and alcohol counselor, alcohol and drug counselor, chemical dependency counselor, substance use counselor, substance use disorder counselor, cadc, behavioral disorder counselor, recovery counselor]
  description: Helps people recover from alcohol and drug addiction.
  soc: ["21-1011"]
  cip: ["51.1501"]
  study_fields: [Addiction Studies, Alcohol and Drug Counseling, Human Services]
  education: associate
  license: addiction counselor certification or license, with higher levels needing a bachelor's or master's degree
  interests: SIA
  keywords: [addiction, recovery, rehab, drugs]
  core: [Addiction treatment, Drugs and behavior, Counseling skills, Group counseling, Case management, Co-occurring disorders, Counseling ethics, Treatment planning, Substance abuse prevention, Family therapy, Counseling theories, Multicultural counseling, Crisis intervention, Counseling practicum, Psychopathology, Psychology]
- name: Rehabilitation Counselor
  aliases: [vocational rehabilitation counselor, vocational counselor, certified rehabilitation counselor, vocational rehabilitation specialist, disability services counselor]
  description: Helps people with disabilities find work and live independently.
  soc: ["21-1015"]
  cip: ["51.2310"]
  study_fields: [Rehabilitation Counseling, Rehabilitation Services, Counseling]
  education: master
  interests: SIE
  keywords: [disabilities, jobs, independence]
  core: [Vocational rehabilitation, Psychosocial aspects of disability, Career counseling, Case management, Supported employment, Counseling skills, Counseling theories, Psychological assessment, Group counseling, Counseling ethics, Multicultural counseling, Assistive technology, Lifespan development, Counseling practicum]
  preparation: [Psychology, Disability studies, Psychopathology, Lifespan development, Human services, Statistics]
- name: Social Worker
  aliases: [child welfare social worker, child welfare worker, child protective services worker, family social worker, school social worker, bsw, licensed social worker, child welfare specialist, foster care caseworker]
  description: Helps children, families and adults get through hardship and obtain services.
  soc: ["21-1021", "21-1029"]
  cip: ["44.0701", "44.0702"]
  study_fields: [Social Work, Social Welfare]
  education: bachelor
  degree: Bachelor of Social Work (BSW)
  license: social work license to use the title or to do clinical work
  interests: SEA
  keywords: [kids, families, foster care, helping people, poverty, child welfare, abused kids, cps]
  core: [Social work, Social work practice with individuals and families, Human behavior in the social environment, Social welfare policy, Social work practice with groups, Community organizing, Social work research, Social work field education, Anti-oppressive practice, Social work ethics, Child welfare, Case management, Counseling skills, Psychology, Sociology, Statistics, Human biology]
- name: Clinical Social Worker
  aliases: [lcsw, licensed clinical social worker, lmsw, msw, licsw, medical social worker, healthcare social worker, hospice social worker, psychiatric social worker, mental health social worker, substance abuse social worker]
  description: Gives therapy and arranges care in mental health clinics and hospitals.
  soc: ["21-1023", "21-1022"]
  cip: ["51.1503", "44.0701"]
  study_fields: [Social Work, Clinical Social Work]
  education: master
  degree: Master of Social Work (MSW)
  license: clinical social worker (LCSW) license
  interests: SIA
  keywords: [therapy, mental health, hospital, helping people]
  core: [Clinical social work, Mental health diagnosis, Social work practice with individuals and families, Medical social work, Psychotherapy, Human behavior in the social environment, Social work practice with groups, Family therapy, Trauma therapy, Addiction treatment, Social welfare policy, Anti-oppressive practice, Social work ethics, Social work research, Social work field education]
  preparation: [Social work, Psychology, Sociology, Human behavior in the social environment, Social welfare policy, Psychopathology, Lifespan development, Statistics]
- name: Human Services Worker
  aliases: [social and human service assistant, social services assistant, social work assistant, caseworker, case manager, case aide, family support worker, family advocate, victim advocate, youth worker, peer support specialist, housing navigator]
  description: Helps clients apply for benefits, find services and follow a plan.
  soc: ["21-1093", "21-1099"]
  cip: ["44.0000", "44.0701"]
  study_fields: [Human Services, Social Work]
  education: associate
  interests: SCE
  keywords: [helping people, homelessness, nonprofit, community, homeless, refugees]
  core: [Human services, Case management, Counseling skills, Crisis intervention, Social work ethics, Social work field education, Group counseling, Multicultural counseling, Social welfare policy, Addiction treatment, Family studies, Lifespan development, Psychology, Social problems]
- name: Social and Community Service Manager
  aliases: [social services director, social services manager, community services manager, human services manager, community service director, shelter manager]
  description: Runs the programs, staff and funding of a social service agency.
  soc: ["11-9151"]
  cip: ["44.0000", "44.0701", "52.0206", "44.0201"]
  study_fields: [Human Services, Social Work, Nonprofit Management, Public Administration]
  education: bachelor
  interests: ESC
  keywords: [nonprofit, community, charity, leadership]
  core: [Human services administration, Nonprofit management, Program evaluation, Grant writing, Social welfare policy, Community organizing, Human services, Case management, Fundraising, Public budgeting, Human resource management, Volunteer management, Social work ethics, Human behavior in the social environment, Research methods, Social problems]
- name: Behavior Analyst
  aliases: [bcba, board certified behavior analyst, applied behavior analyst, bcaba, aba supervisor, behavior specialist]
  description: Designs and supervises behavior programs, often for children with autism.
  soc: ["19-3039", "21-1014"]
  cip: ["42.2814"]
  study_fields: [Applied Behavior Analysis, Psychology, Special Education]
  education: master
  license: behavior analyst license, based on BCBA certification
  interests: SIC
  keywords: [autism, kids, behavior, aba]
  core: [Applied behavior analysis, Functional behavior assessment, Behavior change procedures, Single-case research design, Ethics in psychology, Psychology of learning, Behavioral data collection, Autism support, Clinical supervision, Discrete trial training, Child psychopathology, Special education]
  preparation: [Psychology, Psychology of learning, Applied behavior analysis, Child development, Experimental psychology, Psychological statistics]
- name: Behavior Technician
  aliases: [rbt, registered behavior technician, aba therapist, behavior therapist, behavior interventionist, aba technician]
  description: Teaches skills one to one under a behavior analyst's plan.
  soc: ["29-2053", "21-1093"]
  cip: ["42.2814", "51.1502"]
  study_fields: [Applied Behavior Analysis, Psychology]
  education: high-school
  interests: SCR
  keywords: [autism, kids, aba]
  core: [Applied behavior analysis, Autism support, Behavior change procedures, Behavioral data collection, Discrete trial training, Child development, Psychology]
- name: Psychiatric Technician
  aliases: [mental health technician, behavioral health technician, psych tech, psychiatric aide, mental health worker, behavioral health associate]
  description: Cares for and observes people in mental health facilities.
  soc: ["29-2053", "31-1133"]
  cip: ["51.1502"]
  study_fields: [Psychiatric Technology, Mental Health Technology, Behavioral Health]
  education: certificate
  interests: SRI
  keywords: [mental health, hospital, patients]
  core: [Mental health care, Psychiatric nursing, Psychopathology, Crisis intervention, Therapeutic communication, Disability services, Psychopharmacology, Nursing fundamentals, Addiction treatment, Lifespan development, Psychology, Anatomy and physiology]
- name: Child Life Specialist
  aliases: [certified child life specialist, ccls, child life assistant, child life coordinator]
  description: Helps children and families cope with illness and hospital stays.
  soc: ["21-1099"]
  cip: ["19.0706", "19.0701"]
  study_fields: [Child Life, Child Development, Human Development and Family Studies]
  education: bachelor
  interests: SAI
  keywords: [kids, hospital, play]
  core: [Child life practice, Child development, Play therapy, Grief counseling, Family studies, Infant development, Adolescent development, Research methods, Medical ethics, Counseling skills, Medical terminology, Anatomy and physiology, Psychology]
- name: Clergy Member
  aliases: [clergy, pastor, minister, priest, rabbi, imam, preacher, associate pastor]
  description: Leads worship, preaches and cares for a congregation.
  soc: ["21-2011"]
  cip: ["39.0602", "39.0601", "39.0605"]
  study_fields: [Divinity, Theology, Ministry, Religious Studies]
  education: master
  degree: Master of Divinity (MDiv) or the tradition's equivalent
  interests: SAE
  keywords: [church, faith, religion, seminary, god, bible, ministry]
  core: [Biblical studies, Theology, Pastoral ministry, Spiritual care, Christianity, Religious studies, Ethics, Religious education, Greek, Hebrew, Counseling skills, Nonprofit management]
  preparation: [Religious studies, Biblical studies, Philosophy, Ethics, Public speaking, World history]
- name: Chaplain
  aliases: [hospital chaplain, hospice chaplain, spiritual care coordinator, pastoral counselor, military chaplain]
  description: Gives spiritual care to people of any faith in hospitals, prisons and the military.
  soc: ["21-2011"]
  cip: ["39.0602", "39.0701", "51.1506"]
  study_fields: [Chaplaincy, Divinity, Pastoral Counseling, Religious Studies]
  education: master
  degree: Master of Divinity (MDiv) or an equivalent
  interests: SAI
  keywords: [faith, hospice, grief, spirituality]
  core: [Spiritual care, Grief counseling, Counseling skills, Religious studies, Theology, Pastoral ministry, Crisis intervention, Medical ethics, Biblical studies, Multicultural counseling, Family therapy, Lifespan development]
  preparation: [Religious studies, Psychology, Ethics, Philosophy, Lifespan development]
- name: Director of Religious Education
  aliases: [youth minister, youth pastor, director of religious activities, children's ministry director, campus minister, director of faith formation]
  description: Runs a congregation's classes and youth programs.
  soc: ["21-2021"]
  cip: ["39.0401", "39.0702"]
  study_fields: [Religious Education, Ministry, Theology, Religious Studies]
  education: bachelor
  interests: SEA
  keywords: [church, faith, youth group, sunday school]
  core: [Religious education, Pastoral ministry, Biblical studies, Theology, Youth development, Christianity, Religious studies, Adolescent development, Spiritual care, Volunteer management, Ethics, Public speaking]
- name: Research Psychologist
  aliases: [experimental psychologist, cognitive psychologist, social psychologist, developmental psychologist, psychology researcher]
  description: Runs experiments on how people think, feel and behave.
  soc: ["19-3039"]
  cip: ["42.2704", "42.2701", "42.2703", "42.2707", "42.0101"]
  study_fields: [Psychology, Psychological Science, Cognitive Science]
  education: doctorate
  interests: IAS
  keywords: [mind, behavior, experiments, research]
  core: [Experimental psychology, Psychological statistics, Cognitive psychology, Social psychology, Biological psychology, Lifespan development, Sensation and perception, Psychology of learning, Personality psychology, Psychometrics, Cognitive neuroscience, Psychopathology, History of psychology, Multivariate statistics, Research ethics, Psychology]
