# Degrees, licenses and certificates that postings ask for. Model-written.
#   phrases:    name the credential in any context
#   in_context: name it only close to a word such as "license" or "certified"
#   roles:      jobs that the law closes to anyone without it
#   subject:    the skill that a program leading to it would teach
#   graduate:   it requires a graduate degree
degree:
  - {name: High school diploma, phrases: [high school diploma, high school degree, high school graduate, high school or equivalent, hs diploma, ged, graduation from high school]}
  - {name: Associate degree, phrases: [associate degree, associate's degree, associates degree, associate's in, associate's or, associate of science, associate of applied science, aas, adn, two-year degree, 2-year degree]}
  - {name: Bachelor's degree, phrases: [bachelor, bachelors, baccalaureate, bs, b.s, bsc, b.sc, b.a, ba degree, ba in, ba or, bsn, bsee, bsme, bfa, b.tech, undergraduate degree, four-year degree, 4-year degree, four-year college, college degree, university degree]}
  - {name: Master's degree, graduate: yes, phrases: [master's, masters, master degree, master of science, master of arts, ms degree, ms in, ms or, or ms, bs/ms, m.s, msc, m.sc, mba, msn, msw, msee, mph degree, graduate degree, advanced degree]}
  - {name: Doctorate, graduate: yes, phrases: [phd, ph.d, doctorate, doctoral degree]}
  - {name: Law degree, graduate: yes, phrases: [juris doctor, jd degree, j.d, jd from, jd or, law degree, llb, accredited law school]}
licence:
  - {name: Registered nurse (RN) licence, subject: Nursing, phrases: [nclex], in_context: [rn, registered nurse, registered professional nurse, nursing license, nursing licensure, board of nursing], roles: [nurse]}
  - {name: Practical or vocational nurse (LPN) licence, subject: Nursing, phrases: [lpn license, lvn license, nclex-pn, lpn licensure], roles: [practical nurse, vocational nurse]}
  - {name: Advanced practice nursing licence, subject: Nursing, in_context: [aprn, nurse practitioner], roles: [nurse practitioner, nurse anesthetist, midwife]}
  - {name: Nursing assistant (CNA) certification, subject: Nursing, phrases: [certified nursing assistant], in_context: [cna], roles: [nursing assistant]}
  - {name: Medical licence, subject: Medicine, phrases: [medical license, license to practice medicine], roles: [physician, surgeon, psychiatrist, pediatrician, anesthesiologist, radiologist, cardiologist, dermatologist, neurologist]}
  - {name: Physician assistant licence, subject: Medicine, phrases: [nccpa, physician assistant license], roles: [physician assistant]}
  - {name: Pharmacist licence, subject: Pharmacy practice, phrases: [pharmacist license, licensed pharmacist, pharmacy license], roles: [pharmacist]}
  - {name: Dental licence, subject: Dentistry, phrases: [dental license], roles: [dentist, orthodontist]}
  - {name: Dental hygiene licence, subject: Dental hygiene, in_context: [dental hygiene, dental hygienist, rdh], roles: [dental hygienist]}
  - {name: Physical therapy licence, subject: Physical therapy, in_context: [physical therapist, physical therapy], roles: [physical therapist, physical therapist assistant, physiotherapist]}
  - {name: Occupational therapy licence, subject: Occupational therapy, phrases: [nbcot], in_context: [occupational therapist], roles: [occupational therapist, occupational therapy assistant]}
  - {name: Respiratory care licence, subject: Respiratory therapy, phrases: [nbrc], in_context: [respiratory therapist, respiratory care, rrt], roles: [respiratory therapist]}
  - {name: Speech-language pathology licence, subject: Speech-language pathology, phrases: [ccc-slp], in_context: [speech language pathologist, speech language pathology], roles: [language pathologist, speech therapist, speech pathologist, audiologist]}
  - {name: Radiography registration (ARRT), subject: Radiography, phrases: [arrt], roles: [radiologic technologist, radiographer]}
  - {name: Emergency medical (EMT or paramedic) licence, subject: Emergency medical care, phrases: [nremt], in_context: [emt, paramedic, emergency medical technician], roles: [paramedic, emergency medical technician, emt]}
  - {name: Veterinary licence, subject: Veterinary medicine, phrases: [veterinary license, licensed veterinarian], roles: [veterinarian]}
  - {name: Optometry licence, subject: Eye care, phrases: [optometry license, licensed optometrist], roles: [optometrist]}
  - {name: Dietitian registration, subject: Nutrition, phrases: [registered dietitian], roles: [dietitian]}
  - {name: Social work licence, subject: Social work, phrases: [lcsw, lmsw, licsw, lsw, licensed clinical social worker, social work license], roles: [clinical social worker]}
  - {name: Counseling or therapy licence, subject: Counseling, phrases: [lpc, lmft, lmhc, lpcc, licensed professional counselor], roles: [mental health counselor, family therapist, psychotherapist]}
  - {name: Psychologist licence, subject: Psychology, phrases: [licensed psychologist, psychologist license], roles: [clinical psychologist, school psychologist, counseling psychologist]}
  - {name: Teaching licence or certificate, subject: Teaching, phrases: [teaching license, teaching licence, teaching licensure, teaching certificate, teaching certification, teaching credential, teacher license, teacher licensure, teacher certification, teacher certificate, certified teacher, licensed teacher, educator license, educator certificate, qualified teacher status, collegiate professional license, postgraduate professional license], in_context: [endorsement, department of education, board of education]}
  - {name: Admission to the bar, graduate: yes, subject: Law, phrases: [state bar, bar admission, bar membership, member of the bar, admitted to practice, licensed to practice law, qualified lawyer, license to practice law, qualified to practice law], roles: [attorney, lawyer, counsel, solicitor]}
  - {name: Public accountant (CPA) licence, subject: Accounting, phrases: [cpa, certified public accountant, chartered accountant], roles: [public accountant]}
  - {name: Professional engineer (PE) licence, phrases: [professional engineer, professional engineering license, p.e, prc license], in_context: [pe, registered electrical engineer, registered civil engineer, registered mechanical engineer]}
  - {name: Architect licence, phrases: [licensed architect, registered architect, ncarb, license as an architect, architectural license]}
  - {name: Land surveyor licence, subject: Surveying, in_context: [land surveyor], roles: [land surveyor]}
  - {name: Electrician licence, subject: Electrical work, phrases: [electrical license, journeyman license, journeyman card], in_context: [electrician]}
  - {name: Plumber licence, subject: Plumbing, phrases: [plumbing license], in_context: [plumber]}
  - {name: Water or wastewater operator licence, subject: Water treatment operations, in_context: [water treatment operator, water distribution operator, wastewater treatment operator, wastewater treatment plant operator]}
  - {name: Aircraft mechanic (A&P) certificate, subject: Aircraft maintenance, phrases: [airframe and powerplant, airframe and power plant], in_context: [a&p], roles: [aircraft mechanic]}
  - {name: Pilot certificate, subject: Aviation, phrases: [pilot certificate, pilot license, pilot's license, airline transport pilot], roles: [pilot]}
  - {name: Commercial driver's licence, subject: Commercial driving, phrases: [cdl, commercial driver's license, commercial drivers license], roles: [truck driver, bus driver]}
  - {name: Real estate licence, subject: Real estate, phrases: [real estate license, licensed real estate], roles: [realtor, real estate agent, real estate broker]}
  - {name: Insurance licence, phrases: [insurance license, p&c license, property and casualty license], roles: [insurance agent, insurance broker]}
  - {name: Securities licence, subject: Finance, phrases: [series 7, series 63, series 65, series 66], roles: [stockbroker]}
  - {name: Cosmetology or barber licence, subject: Cosmetology, in_context: [cosmetology, cosmetologist, barber, esthetician], roles: [cosmetologist, barber, esthetician, hair stylist]}
  - {name: Massage therapy licence, subject: Massage therapy, in_context: [massage], roles: [massage therapist]}
  - {name: Peace officer certification, subject: Law enforcement, phrases: [peace officer standards, post certificate, post certification], roles: [police officer]}
certificate:
  - {name: Driver's licence, phrases: [driver's license, drivers license, driver license, driver's licence, driving licence]}
  - {name: Life support or CPR certificate, phrases: [bls, basic life support], in_context: [cpr]}
  - {name: Advanced life support (ACLS) certificate, phrases: [acls, advanced cardiac life support]}
  - {name: Security clearance, phrases: [security clearance, secret clearance, ts/sci]}
  - {name: Project Management Professional (PMP), phrases: [pmp]}
  - {name: Scrum certificate, phrases: [certified scrum master, certified scrummaster]}
  - {name: Six Sigma belt, phrases: [green belt, black belt]}
  - {name: Security certificate such as CISSP, phrases: [cissp, cism, oscp, ceh, giac, security+]}
  - {name: Cisco certificate, phrases: [ccna, ccnp, ccie]}
  - {name: CompTIA certificate, phrases: [comptia]}
  - {name: Cloud provider's certificate, phrases: [aws certified, aws certification, aws certifications, azure certification, azure certifications, cloud certification, cloud certifications]}
  - {name: Chartered Financial Analyst (CFA), phrases: [cfa]}
  - {name: Auditing certificate, phrases: [cisa, certified internal auditor]}
  - {name: Human resources certificate, phrases: [shrm-cp, shrm-scp, phr, sphr]}
  - {name: Engineer-in-training certificate, phrases: [eit, engineer-in-training]}
  - {name: Welding certificate, phrases: [certified welder, welding certification, welding certifications, welding certificate, welder certification]}
  - {name: Refrigerant handling (EPA 608) certificate, phrases: [epa 608, section 608, epa universal, epa certification]}
  - {name: OSHA safety card, phrases: [osha 10, osha 30]}
  - {name: Automotive (ASE) certificate, in_context: [ase]}
  - {name: Food safety certificate, phrases: [servsafe, food handler, food handler's]}
  - {name: Medical assistant certificate, phrases: [certified medical assistant, ccma, medical assistant certification]}
  - {name: Medical coding certificate, phrases: [certified professional coder, rhit, rhia]}
  - {name: Behavior analyst (BCBA) certificate, phrases: [bcba]}
  - {name: English teaching certificate, phrases: [celta], in_context: [tefl, tesol]}
  - {name: Child Development Associate (CDA), phrases: [child development associate], in_context: [cda]}
