field: Public safety
origin: model-written
careers:
- name: Police Officer
  aliases: [cop, patrol officer, deputy sheriff, sheriff's deputy, state trooper, law enforcement officer, peace officer, police recruit, police cadet, transit police officer, highway patrol officer]
  description: Patrols, answers calls and enforces the law, after training at a police academy.
  soc: ["33-3051", "33-3052"]
  cip: ["43.0107", "43.0104"]
  study_fields: [Criminal Justice, Law Enforcement, Administration of Justice, Police Science]
  education: certificate
  license: peace officer certification from an approved academy
  interests: RES
  keywords: [crime, law enforcement, patrol, first responder, police academy, criminal justice, catch criminals, swat, k9]
  core: [Criminal justice, Law enforcement, Criminal law, Criminal procedure, Criminal investigation, Patrol procedures, Community policing, Evidence law, Incident report writing, Criminal justice ethics, Juvenile justice, Criminology, Arrest and control, Traffic enforcement, Firearms proficiency, Diversity in criminal justice]
- name: Police Supervisor
  aliases: [police sergeant, police lieutenant, police captain, police chief, chief of police]
  description: Leads police officers and manages a unit, after years on patrol.
  soc: ["33-1012"]
  cip: ["43.0103", "43.0104"]
  study_fields: [Criminal Justice, Law Enforcement Administration]
  education: associate
  license: peace officer certification
  interests: ESC
  keywords: [law enforcement, leadership, command]
  core: [Police administration, Criminal justice ethics, Community policing, Criminal procedure, Law enforcement, Criminal law, Criminal investigation, Public administration, Public budgeting, Crime analysis, Incident Command System, Diversity in criminal justice, Criminal justice, Criminology]
- name: Detective
  aliases: [criminal investigator, police detective, homicide detective, police investigator, district attorney investigator]
  description: Investigates crimes and builds cases for court, usually after work as a police officer.
  soc: ["33-3021"]
  cip: ["43.0114", "43.0107", "43.0104"]
  study_fields: [Criminal Justice, Law Enforcement, Administration of Justice]
  education: associate
  license: peace officer certification
  interests: EIC
  keywords: [crime, solving cases, mystery, homicide, solve crimes, murders, true crime]
  core: [Criminal investigation, Investigative interviewing, Evidence law, Crime scene investigation, Criminal procedure, Criminal law, Forensic science, Incident report writing, Criminology, Victimology, Narcotics enforcement, Organized and white-collar crime, Criminal justice ethics, Criminal justice]
- name: Federal Agent
  aliases: [special agent, fbi agent, dea agent, secret service agent, deputy us marshal, federal investigator]
  description: Investigates federal crimes such as fraud, trafficking and terrorism.
  soc: ["33-3021"]
  cip: ["43.0104", "43.0103", "43.0301"]
  study_fields: [Criminal Justice, Criminology, Homeland Security]
  education: bachelor
  interests: EIC
  keywords: [fbi, crime, national security, investigations]
  core: [Criminal investigation, Criminal procedure, Organized and white-collar crime, Counterterrorism, Criminal law, Constitutional law, Intelligence analysis, Evidence law, Investigative interviewing, Digital forensics, Homeland security, Criminology, Criminal courts, Criminal justice ethics, Criminal justice research methods, Criminal justice]
- name: Customs and Border Protection Officer
  aliases: [border patrol agent, customs officer, cbp officer, immigration officer, customs inspector]
  description: Inspects people and goods entering the country.
  soc: ["33-3051.04"]
  cip: ["43.0301", "43.0107"]
  study_fields: [Homeland Security, Criminal Justice]
  education: high-school
  interests: CER
  keywords: [border, airports, homeland security]
  core: [Border and customs enforcement, Homeland security, Immigration law, Criminal procedure, Criminal law, Counterterrorism, Law enforcement, Narcotics enforcement, Investigative interviewing, Incident report writing, Criminal justice, Spanish]
- name: Correctional Officer
  aliases: [corrections officer, detention officer, prison guard, jailer, detention deputy, correctional sergeant, bailiff, juvenile detention officer]
  description: Supervises people held in jails, prisons and courts.
  soc: ["33-3012", "33-1011", "33-3011"]
  cip: ["43.0102", "43.0113", "43.0104"]
  study_fields: [Corrections, Criminal Justice, Administration of Justice]
  education: high-school
  interests: RCE
  keywords: [prison, jail, inmates, courts]
  core: [Corrections, Inmate supervision, Correctional law, Criminal justice, Offender rehabilitation, Incident report writing, Probation and parole, Correctional administration, Criminal justice ethics, Criminal law, Crisis intervention, Arrest and control, Criminology]
- name: Probation Officer
  aliases: [parole officer, juvenile probation officer, correctional treatment specialist, correctional counselor, pretrial services officer, parole agent]
  description: Supervises people serving sentences in the community and links them with treatment.
  soc: ["21-1092"]
  cip: ["43.0102", "43.0104", "44.0701"]
  study_fields: [Criminal Justice, Criminology, Corrections, Social Work]
  education: bachelor
  interests: SEC
  keywords: [courts, second chances, youth, reentry]
  core: [Probation and parole, Corrections, Offender rehabilitation, Juvenile justice, Criminology, Criminal courts, Case management, Counseling skills, Addiction treatment, Criminal justice, Criminal law, Criminal justice ethics, Victimology, Diversity in criminal justice, Criminal justice research methods, Psychopathology]
- name: Forensic Scientist
  aliases: [forensic science technician, criminalist, forensic chemist, forensic biologist, dna analyst, forensic toxicologist, crime lab analyst]
  description: Analyzes DNA, drugs and trace evidence in a crime laboratory.
  soc: ["19-4092"]
  cip: ["43.0406", "43.0402", "40.0510"]
  study_fields: [Forensic Science, Forensic Chemistry, Chemistry]
  education: bachelor
  interests: IRC
  keywords: [crime lab, dna, evidence, csi, forensics]
  core: [Forensic science, Forensic chemistry, Forensic DNA analysis, Forensic microscopy, Instrumental analysis, Analytical chemistry, Crime scene investigation, Evidence law, Toxicology, Organic chemistry, Biochemistry, Genetics, Molecular biology, General chemistry, General biology, General physics, Statistics, Calculus]
- name: Crime Scene Investigator
  aliases: [crime scene technician, evidence technician, forensic technician, latent print examiner, fingerprint technician, police identification and records officer, crime scene analyst]
  description: Documents crime scenes and collects fingerprints and other evidence.
  soc: ["33-3021.02", "19-4092"]
  cip: ["43.0406", "43.0402", "43.0115"]
  study_fields: [Crime Scene Investigation, Forensic Science, Criminal Justice]
  education: associate
  interests: CRI
  keywords: [csi, evidence, fingerprints, crime]
  core: [Crime scene investigation, Fingerprint analysis, Forensic photography, Evidence handling, Forensic science, Criminal investigation, Evidence law, Courtroom testimony, Forensic pathology, Incident report writing, Criminal procedure, Criminal law, Criminal justice]
- name: Intelligence Analyst
  aliases: [all-source analyst, intelligence officer, intelligence specialist, counterterrorism analyst, osint analyst, counterintelligence analyst, national security analyst]
  description: Assesses threats by piecing together information from many sources.
  soc: ["33-3021.06"]
  cip: ["43.0408", "29.0201", "43.0301", "45.0902"]
  study_fields: [Intelligence Studies, Security Studies, Homeland Security, International Relations]
  education: bachelor
  interests: ICE
  keywords: [cia, spies, national security, terrorism]
  core: [Intelligence analysis, International security, Counterterrorism, Open-source intelligence, Homeland security, Foreign policy, International relations, Comparative politics, Research methods, Geographic information systems, Cybersecurity, Informal logic, American government, Statistics]
- name: Crime Analyst
  aliases: [criminal intelligence analyst, criminologist, law enforcement analyst, criminal justice analyst]
  description: Finds patterns in crime data to guide police work and policy.
  soc: ["33-3021.06"]
  cip: ["43.0408", "45.0401", "43.0104"]
  study_fields: [Criminology, Criminal Justice, Crime Analysis]
  education: bachelor
  interests: ICE
  keywords: [crime, data, maps, patterns]
  core: [Crime analysis, Criminology, Criminal justice research methods, Geographic information systems, Statistics, Intelligence analysis, Crime prevention, Law enforcement, Criminal investigation, Criminal justice, Victimology, Databases, Criminal law, Criminal justice ethics]
- name: Private Investigator
  aliases: [private detective, private eye, surveillance investigator, background investigator, legal investigator]
  description: Finds facts and people for lawyers, insurers and individuals.
  soc: ["33-9021"]
  cip: ["43.0114", "43.0104"]
  study_fields: [Criminal Justice, Investigations]
  education: high-school
  license: private investigator license
  interests: ECI
  keywords: [surveillance, mystery, background checks]
  core: [Criminal investigation, Covert surveillance, Investigative interviewing, Background investigations, Evidence law, Incident report writing, Open-source intelligence, Criminal law, Security management, Criminal justice]
- name: Fish and Game Warden
  aliases: [game warden, conservation officer, wildlife officer, natural resources officer, conservation police officer]
  description: Enforces hunting, fishing and boating laws.
  soc: ["33-3031"]
  cip: ["03.0208", "03.0601"]
  study_fields: [Conservation Law Enforcement, Wildlife Management, Natural Resources, Criminal Justice]
  education: bachelor
  license: peace officer certification
  interests: RIE
  keywords: [outdoors, wildlife, hunting, fishing]
  core: [Conservation law enforcement, Wildlife management, Fisheries and aquaculture, Criminal law, Criminal procedure, Criminal investigation, Environmental law, Ecology, Conservation biology, Mammalogy, Ornithology, Law enforcement, Incident report writing, General biology]
- name: Security Guard
  aliases: [security officer, armed guard, loss prevention officer, loss prevention specialist, asset protection associate, transportation security officer, transportation security screener, surveillance officer, security supervisor]
  description: Protects people and property by patrolling and screening.
  soc: ["33-9032", "33-1091", "33-9093", "33-9099.02", "33-9031"]
  cip: ["43.0109"]
  study_fields: [Security and Loss Prevention, Criminal Justice]
  education: high-school
  license: security guard license or registration
  interests: RCE
  keywords: [patrol, guarding, tsa, shoplifting]
  core: [Security guarding, Physical security, Security management, Retail loss prevention, Incident report writing, Criminal justice, First aid]
- name: Firefighter
  aliases: [fire fighter, fireman, firefighter emt, firefighter paramedic, fire recruit, fire apparatus engineer]
  description: Puts out fires and answers rescues and medical emergencies.
  soc: ["33-2011"]
  cip: ["43.0203", "43.0201"]
  study_fields: [Fire Science, Fire Technology, Fire Academy]
  education: certificate
  license: firefighter certification, and most departments an EMT license
  interests: RSE
  keywords: [fire, rescue, first responder, emergencies, fight fires, fire academy, save lives]
  core: [Firefighting, Fire science, Fire behavior, Building construction for fire protection, Fire prevention, Fire detection and suppression systems, Firefighter safety and survival, Emergency medical technician training, Hazardous materials handling, Firefighting strategy and tactics, Fire hydraulics, Fire apparatus operation, Technical rescue, Wildland firefighting]
- name: Wildland Firefighter
  aliases: [hotshot firefighter, smokejumper, forest firefighter, forest fire inspector, wildfire prevention specialist, wildfire mitigation specialist]
  description: Fights and prevents forest and grass fires.
  soc: ["33-2011", "33-2022"]
  cip: ["43.0206"]
  study_fields: [Wildland Fire, Fire Science, Forestry]
  education: certificate
  interests: RSE
  keywords: [wildfire, outdoors, forests]
  core: [Wildland firefighting, Fire behavior, Incident Command System, Prescribed burning, Firefighter safety and survival, Fire prevention, Map reading, Forest ecology, First aid]
- name: Fire Officer
  aliases: [fire captain, fire chief, fire lieutenant, battalion chief, firefighting supervisor]
  description: Commands fire crews and manages a station or department, after years as a firefighter.
  soc: ["33-1021"]
  cip: ["43.0202", "43.0203"]
  study_fields: [Fire Administration, Fire Science, Fire Technology]
  education: associate
  interests: ERS
  keywords: [fire, leadership, command]
  core: [Fire service administration, Firefighting strategy and tactics, Incident Command System, Fire service law, Firefighter safety and survival, Building construction for fire protection, Fire prevention, Fire investigation, Fire behavior, Emergency management, Hazardous materials handling, Public budgeting, Fire detection and suppression systems]
- name: Fire Inspector
  aliases: [fire investigator, fire marshal, arson investigator, fire prevention officer, fire prevention specialist]
  description: Checks buildings against fire codes and finds the causes of fires.
  soc: ["33-2021"]
  cip: ["43.0201", "43.0205"]
  study_fields: [Fire Prevention, Fire Science, Fire Technology]
  education: certificate
  interests: RCI
  keywords: [fire, arson, building safety]
  core: [Fire prevention, Fire codes, Fire investigation, Fire detection and suppression systems, Building construction for fire protection, Fire behavior, Hazardous materials handling, Blueprint reading, Fire service law, Fire hydraulics, Fire science, Evidence handling]
- name: Emergency Manager
  aliases: [emergency management director, emergency management specialist, emergency management coordinator, emergency preparedness coordinator, emergency planner, disaster response coordinator]
  description: Plans for disasters and coordinates response and recovery.
  soc: ["11-9161"]
  cip: ["43.0302", "43.0301"]
  study_fields: [Emergency Management, Homeland Security, Public Administration]
  education: bachelor
  interests: ESC
  keywords: [disasters, fema, hurricanes, preparedness]
  core: [Emergency management, Emergency planning, Disaster response and recovery, Hazard mitigation, Incident Command System, Homeland security, Sociology of disaster, Crisis communication, Business continuity planning, Critical infrastructure protection, Counterterrorism, Public health preparedness, Public administration, Geographic information systems, Public budgeting, Research methods]
- name: Public Safety Dispatcher
  aliases: [911 dispatcher, 911 operator, public safety telecommunicator, emergency dispatcher, police dispatcher, fire dispatcher, emergency communications officer]
  description: Answers 911 calls and sends police, fire and ambulance crews.
  soc: ["43-5031"]
  cip: ["43.0399", "43.0104"]
  study_fields: [Public Safety Telecommunications, Emergency Dispatch, Criminal Justice]
  education: high-school
  interests: CSR
  keywords: ['911', emergencies, radio, phones]
  core: [Emergency dispatch, Emergency medical dispatch, Two-way radio operation, Crisis intervention, Law enforcement records systems, Criminal justice, Keyboarding, Cardiopulmonary resuscitation]
- name: Military Officer
  aliases: [army officer, naval officer, air force officer, marine corps officer, commissioned officer, infantry officer, second lieutenant]
  description: Leads service members, after earning a degree in any major and a commission.
  soc: ["55-1019", "55-1016", "55-1011", "55-1012", "55-1013", "55-1014", "55-1015", "55-1017"]
  cip: ["28.0301", "28.0101", "28.0401"]
  study_fields: [Military Science, Naval Science, Aerospace Studies, ROTC]
  education: bachelor
  interests: ERS
  keywords: [army, navy, air force, rotc, marines, military, soldier]
  core: [Military leadership, Military tactics, Officership, Military history, International security, Map reading, Leadership, Physical fitness, Foreign policy, International relations, Ethics, American government]
- name: Lifeguard
  aliases: [pool lifeguard, ocean lifeguard, beach lifeguard, pool guard]
  description: Watches swimmers and makes rescues at pools and beaches.
  soc: ["33-9092"]
  cip: ["31.0599"]
  study_fields: [Aquatics, Physical Education, Recreation]
  education: high-school
  license: lifeguard certification
  interests: RS
  keywords: [swimming, pool, beach, rescue]
  core: [Lifeguarding, Cardiopulmonary resuscitation, First aid, Swimming instruction, Emergency response, Physical fitness]
- name: Animal Control Officer
  aliases: [animal control worker, animal services officer, humane officer, animal cruelty investigator]
  description: Handles stray and dangerous animals and investigates cruelty.
  soc: ["33-9011"]
  cip: ["43.0107", "01.8301"]
  study_fields: [Criminal Justice, Animal Science]
  education: high-school
  interests: RCS
  keywords: [animals, strays, shelter]
  core: [Animal control, Animal care, Animal behavior, Animal welfare, Zoonotic disease, Code enforcement, Incident report writing]
