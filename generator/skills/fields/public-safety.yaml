field: Public safety
origin: model-written
skills:
- name: Public safety
  description: Protecting people from crime, fire and disaster.
  aliases: [protective services]
  in_context: [Public safety]
- name: Criminal justice
  description: How police, courts and corrections respond to crime.
  aliases: [administration of justice, criminal justice system, justice system]
  broader: [Public safety]
- name: Criminology
  description: The causes and patterns of crime.
  aliases: [criminal behavior, theories of crime, crime and deviance]
  roles: [criminologist]
  broader: [Criminal justice]
- name: Juvenile justice
  description: How the law deals with young offenders.
  aliases: [juvenile delinquency, juvenile offenders, juvenile court, juvenile procedures, juvenile law]
  broader: [Criminal justice]
  requires: [Criminal justice]
- name: Law enforcement
  description: Keeping order and enforcing the law.
  aliases: [policing, police work, police operations, police procedures, police and society, police systems and practices]
  roles: [police officer, deputy sheriff, police sergeant, police lieutenant, police captain, peace officer, state trooper, police specialist, police detective]
  broader: [Criminal justice]
- name: Patrol procedures
  description: Watching an area and answering calls.
  aliases: [patrol operations, patrolling, foot patrol, police field operations, police patrol]
  in_context: [patrol]
  roles: [patrol officer]
  broader: [Law enforcement]
- name: Community policing
  description: Preventing crime in partnership with residents.
  aliases: [police-community relations, community-oriented policing, community and the justice system, police and the community]
  broader: [Law enforcement]
  requires: [Criminal justice]
- name: Arrest and control
  description: Detaining people with lawful, proportionate force.
  aliases: [defensive tactics, use of force, arrest procedures, make arrests, making arrests, powers of arrest]
  broader: [Law enforcement]
- name: Firearms proficiency
  description: Handling and using firearms safely.
  aliases: [firearms training, firearm safety, marksmanship, use of firearms]
  broader: [Law enforcement]
- name: Traffic enforcement
  description: Enforcing road and parking laws.
  aliases: [traffic laws, directing traffic, direct traffic, traffic citations]
  roles: [traffic officer, parking enforcement officer, crossing guard]
  broader: [Law enforcement]
- name: Code enforcement
  description: Investigating and correcting violations of local ordinances.
  aliases: [code violations, nuisance abatement, notices of violation, issue citations, issuing citations]
  in_context: [municipal code]
  roles: [code enforcement officer]
  broader: [Public safety]
- name: Criminal investigation
  description: Gathering facts and evidence to solve crimes.
  aliases: [investigative techniques, investigating crimes, detective work, investigative procedures, homicide investigation]
  roles: [detective, criminal investigator, special investigator, special agent, private investigator]
  broader: [Law enforcement]
  requires: [Criminal justice]
- name: Investigative interviewing
  description: Questioning witnesses and suspects for reliable accounts.
  aliases: [interviewing witnesses, interview witnesses, interview and interrogation, witness interviews]
  in_context: [interrogation]
  roles: [polygraph examiner, background investigator]
  broader: [Criminal investigation]
- name: Evidence handling
  description: Collecting and preserving evidence for court.
  aliases: [chain of custody, physical evidence, preservation of evidence, property and evidence]
  in_context: [evidence collection]
  roles: [evidence technician, property officer]
  broader: [Criminal investigation]
- name: Incident report writing
  description: Recording events accurately for official use.
  aliases: [police reports, investigative reports, arrest reports, crime reports, criminal justice report writing, police report writing, report writing for criminal justice, report writing for law enforcement]
  in_context: [incident reports]
  broader: [Public safety]
  requires: [Writing]
- name: Courtroom testimony
  description: Giving clear evidence as a witness.
  aliases: [testify in court, testifying in court, expert testimony, court testimony, testifies in court, expert witness]
  broader: [Criminal justice]
- name: Crime analysis
  description: Finding patterns in crime and intelligence data.
  aliases: [crime mapping]
  in_context: [crime statistics]
  roles: [crime analyst, intelligence analyst]
  broader: [Law enforcement]
  requires: [Criminology, Statistics]
- name: Forensic science
  description: Applying science to legal evidence.
  aliases: [criminalistics, crime laboratory]
  roles: [criminalist, forensic scientist]
  broader: [Criminal justice]
  requires: [Chemistry, Biology]
- name: Crime scene investigation
  description: Documenting and searching the scenes of crimes.
  aliases: [crime scenes, bloodstain pattern]
  roles: [crime scene technician]
  broader: [Forensic science]
  requires: [Evidence handling]
- name: Fingerprint analysis
  description: Lifting and comparing prints to identify people.
  aliases: [latent prints, fingerprint identification, fingerprint classification, latent fingerprints]
  roles: [forensic print specialist, fingerprint examiner]
  broader: [Forensic science]
- name: Corrections
  description: Supervising people held in jails and prisons.
  aliases: [correctional facilities, penology, jail operations, correctional system, detention facilities]
  in_context: [Corrections, inmates]
  roles: [correctional officer, detention officer, corrections officer]
  broader: [Criminal justice]
- name: Probation and parole
  description: Supervising offenders in the community.
  aliases: [community corrections, community-based corrections]
  roles: [probation officer, parole officer]
  broader: [Corrections]
  requires: [Criminal justice]
- name: Physical security
  description: Protecting people and premises from intrusion.
  aliases: [premises security, facility security, campus security]
  in_context: [site security]
  roles: [security guard, security officer, security aide, security manager]
  broader: [Public safety]
- name: Video surveillance
  description: Watching premises through cameras.
  aliases: [CCTV, surveillance cameras, surveillance systems, closed-circuit television, security cameras]
  broader: [Physical security]
- name: Homeland security
  description: Guarding against terrorism and border threats.
  aliases: [aviation security, port security]
  except: [Department of Homeland Security]
  broader: [Public safety]
- name: Military leadership
  description: Leading soldiers and planning military operations.
  aliases: [military science, ROTC, naval science, army leadership, military operations]
  broader: [Public safety]
- name: Emergency management
  description: Preparing for and recovering from disasters.
  aliases: [emergency preparedness, disaster preparedness, disaster management, emergency operations]
  roles: [emergency manager, emergency management coordinator]
  broader: [Public safety]
- name: Emergency response
  description: Acting quickly and correctly when emergencies occur.
  aliases: [emergency procedures, respond to emergencies, responding to emergencies, evacuation procedures, emergency action plans, responds to emergencies]
  broader: [Emergency management]
- name: Incident Command System
  description: The standard structure for directing emergency operations.
  aliases: [National Incident Management System]
  in_context: [incident command, NIMS, ICS]
  broader: [Emergency management]
- name: Emergency dispatch
  description: Taking emergency calls and sending responders.
  aliases: [computer-aided dispatch, public safety dispatch, emergency communications, 911 calls, radio dispatch, emergency calls, public safety telecommunications, public safety communications]
  roles: [911 dispatcher, emergency dispatcher, police dispatcher, police service representative, public safety telecommunicator]
  broader: [Public safety]
- name: Search and rescue
  description: Finding and freeing people in danger.
  aliases: [rescue operations]
  broader: [Emergency management]
  requires: [First aid]
- name: Fire science
  description: How fires start, spread and are controlled.
  aliases: [fire technology, fire service, principles of emergency services, fire protection organization]
  in_context: [fire protection]
  roles: [fire protection engineer]
  broader: [Public safety]
- name: Firefighting
  description: Putting out fires and protecting lives.
  aliases: [fire suppression, fire fighting, fireground, fire attack, fire academy, firefighter academy, firefighting skills]
  roles: [firefighter, fire captain, fire chief, battalion chief]
  broader: [Fire science]
  requires: [Fire science]
- name: Wildland firefighting
  description: Controlling fires in forests and brush.
  aliases: [wildland fire, wildfire management, brush clearance]
  broader: [Firefighting]
  requires: [Fire science]
- name: Fire apparatus operation
  description: Driving fire engines and running their pumps.
  aliases: [fire apparatus, aerial ladder]
  roles: [apparatus operator]
  broader: [Firefighting]
  requires: [Firefighting]
- name: Fire prevention
  description: Inspecting buildings and enforcing fire codes.
  aliases: [fire inspection, fire safety, fire and life safety, NFPA]
  in_context: [life safety]
  roles: [fire inspector, fire marshal]
  broader: [Fire science]
- name: Fire investigation
  description: Finding where and why a fire began.
  aliases: [arson investigation, arson, fire cause]
  roles: [fire investigator]
  broader: [Fire science]
  requires: [Fire science]
- name: Occupational safety
  description: Preventing injury and illness at work.
  aliases: [workplace safety, occupational health and safety, occupational safety and health, environmental health and safety, EHS, HSE, industrial safety, safe work practices, safety management, safety programs, worker safety, safety practices, safety rules, safety regulations, safety precautions, safety principles, safety procedures, safety protocols, safety codes, work safely]
  in_context: [safety standards, safety requirements]
  roles: [safety officer, safety manager, safety specialist, safety engineer, safety coordinator, safety administrator, EHS manager]
- name: OSHA regulations
  description: The US legal standards for workplace safety.
  aliases: [OSHA, Cal/OSHA, OSHA standards, OSHA compliance, safety orders, OSHA general industry standards, occupational safety and health law]
  broader: [Occupational safety]
- name: Workplace hazard assessment
  description: Spotting and controlling dangers in a job.
  aliases: [job hazard analysis, job safety analysis, hazard identification, hazard recognition, HIRAC]
  broader: [Occupational safety]
- name: Accident investigation
  description: Finding why injuries happened to prevent more.
  aliases: [accident prevention, near-miss reporting, investigate accidents, injury investigation, incident investigation and analysis, accident investigation and analysis]
  broader: [Occupational safety]
  requires: [Workplace hazard assessment]
- name: Industrial hygiene
  description: Measuring and limiting workers' exposure to hazards.
  aliases: [occupational hygiene, occupational health, exposure monitoring, industrial hygiene sampling]
  roles: [industrial hygienist]
  broader: [Occupational safety]
  requires: [Chemistry, Occupational safety]
- name: Personal protective equipment
  description: Choosing and wearing gear that prevents injury.
  aliases: [PPE]
  broader: [Occupational safety]
- name: Hazardous materials handling
  description: Storing, moving and cleaning up dangerous substances.
  aliases: [hazardous materials, hazmat, dangerous goods, hazardous materials safety]
  roles: [hazmat technician]
  broader: [Occupational safety]
- name: Lockout/tagout
  description: Isolating energy before working on equipment.
  aliases: [LOTO, lock-out/tag-out, energy isolation]
  broader: [Occupational safety]
- name: Electrical safety
  description: Avoiding shock and arc flash at work.
  aliases: [NFPA 70E, high-voltage safety, arc flash safety]
  in_context: [energized equipment]
  broader: [Occupational safety]
  requires: [Basic electricity]
- name: Confined space entry
  description: Working safely in tanks, vaults and manholes.
  aliases: [permit-required confined spaces, confined space safety]
  broader: [Occupational safety]
- name: Fall protection
  description: Preventing falls during work at height.
  aliases: [fall arrest, ladder safety]
  broader: [Occupational safety]
- name: Construction safety
  description: Controlling hazards on building sites.
  aliases: [jobsite safety, site safety, construction safety and health, construction safety management]
  broader: [Occupational safety]
- name: Shop safety
  description: Working safely around tools and machines.
  aliases: [tool safety, welding safety, workshop safety]
  broader: [Occupational safety]
- name: Radiation safety
  description: Limiting exposure to ionizing radiation.
  aliases: [radiation protection, health physics, ALARA]
  roles: [health physicist, radiation safety officer, nuclear technician]
  broader: [Occupational safety]
  requires: [Physics]
- name: Police administration
  description: Organizing and managing a police agency.
  aliases: [police management, police supervision, law enforcement administration, police leadership]
  roles: [police chief, police commander, police captain]
  broader: [Law enforcement]
  requires: [Law enforcement]
- name: Criminal justice ethics
  description: Integrity and accountability in policing and corrections.
  aliases: [police ethics, police misconduct, police accountability, procedural justice, ethics in criminal justice]
  broader: [Criminal justice]
  requires: [Criminal justice]
- name: Victimology
  description: The study of crime victims and their needs.
  aliases: [victimization, crime victims, victims' rights]
  broader: [Criminology]
  requires: [Criminology]
- name: Organized and white-collar crime
  description: Crime by gangs, networks and businesses.
  aliases: [organized crime, white-collar crime, street gangs, corporate crime]
  broader: [Criminology]
  requires: [Criminology]
- name: Narcotics enforcement
  description: Investigating illegal drug sale and use.
  aliases: [drug enforcement, narcotics investigation, drug trafficking]
  broader: [Criminal investigation]
  requires: [Criminal investigation]
- name: Covert surveillance
  description: Watching suspects without being noticed.
  aliases: [undercover operations, surveillance techniques, conduct surveillance, conducting surveillance, surveillance equipment]
  roles: [private investigator]
  broader: [Criminal investigation]
  requires: [Criminal investigation]
- name: Traffic collision investigation
  description: Reconstructing how road crashes happened.
  aliases: [collision investigation, accident reconstruction, traffic accident investigation, crash investigation]
  broader: [Traffic enforcement]
  requires: [Patrol procedures]
- name: Parking enforcement
  description: Citing and removing illegally parked vehicles.
  aliases: [parking citations, parking regulations, parking violations, parking meters, impounding vehicles]
  roles: [parking enforcement officer]
  broader: [Traffic enforcement]
- name: Crowd management
  description: Keeping large gatherings orderly and safe.
  aliases: [crowd control, event security]
  broader: [Physical security]
- name: Executive protection
  description: Guarding individuals at risk.
  aliases: [close protection, dignitary protection, protective intelligence]
  roles: [bodyguard]
  broader: [Physical security]
  requires: [Physical security]
- name: Security screening
  description: Checking people and bags at entrances.
  aliases: [metal detectors, baggage screening, passenger screening, visitor screening]
  in_context: [Security screening]
  roles: [security screener]
  broader: [Physical security]
- name: Booking and custody
  description: Receiving, searching and moving people in custody.
  aliases: [arrestees, booking procedures, prisoner transport, persons in custody]
  roles: [detention officer]
  broader: [Corrections]
- name: Offender rehabilitation
  description: Helping people leave crime and rejoin society.
  aliases: [recidivism, offender reentry, correctional counseling]
  broader: [Corrections]
  requires: [Criminal justice]
- name: Law enforcement records systems
  description: Searching and updating criminal justice databases.
  kind: tool
  aliases: [NCIC, CLETS, CJIS, police records]
  broader: [Law enforcement]
- name: Two-way radio operation
  description: Speaking clearly by radio using standard procedures.
  aliases: [two-way radios, radio procedures, radio codes, radio etiquette]
  broader: [Emergency dispatch]
- name: Intelligence analysis
  description: Assessing threats from many sources of information.
  aliases: [criminal intelligence, all-source analysis, counterintelligence, military intelligence, intelligence gathering, intelligence studies, structured analytic techniques]
  roles: [intelligence analyst]
  broader: [Homeland security]
- name: Counterterrorism
  description: Understanding and preventing terrorist violence.
  aliases: [counter-terrorism, violent extremism, antiterrorism]
  in_context: [terrorism]
  broader: [Homeland security]
- name: Forensic DNA analysis
  description: Identifying people from biological evidence.
  aliases: [forensic DNA, forensic biology, DNA profiling, DNA fingerprinting, CODIS]
  broader: [Forensic science]
  requires: [Genetics, Polymerase chain reaction]
- name: Forensic chemistry
  description: Identifying drugs, poisons and trace materials.
  aliases: [forensic toxicology]
  broader: [Forensic science]
  requires: [Organic chemistry]
- name: Firearms examination
  description: Matching bullets and tool marks to their source.
  aliases: [forensic ballistics, toolmarks, firearms identification]
  roles: [firearms examiner]
  broader: [Forensic science]
  requires: [Evidence handling]
- name: Questioned document examination
  description: Testing handwriting and papers for forgery.
  aliases: [questioned documents, handwriting analysis, handwriting comparison]
  broader: [Forensic science]
  requires: [Evidence handling]
- name: Fire service administration
  description: Leading fire companies and departments.
  aliases: [fire administration, company officer, fire department administration, fire and emergency services administration, fire officer]
  roles: [fire chief, fire captain, battalion chief]
  broader: [Fire science]
  requires: [Firefighting]
- name: Fire codes
  description: The legal standards for fire and life safety.
  aliases: [Life Safety Code, NFPA 101, International Fire Code]
  broader: [Fire prevention]
  requires: [Fire science]
- name: Aircraft rescue and firefighting
  description: Fighting fires and saving lives at airports.
  aliases: [ARFF, crash fire rescue]
  broader: [Firefighting]
  requires: [Firefighting]
- name: Emergency drills
  description: Planning and running practice emergencies.
  aliases: [evacuation drills, safety drills, disaster drills, HSEEP]
  in_context: [fire drills]
  broader: [Emergency management]
- name: Hazard communication
  description: Labeling chemicals and explaining their dangers.
  aliases: [safety data sheets, MSDS, HazCom, GHS]
  broader: [Hazardous materials handling]
- name: Hazardous spill response
  description: Containing and cleaning up chemical releases.
  aliases: [spill response, HAZWOPER, spill cleanup, chemical spills, spill prevention]
  broader: [Hazardous materials handling]
  requires: [Personal protective equipment]
- name: Asbestos and lead abatement
  description: Removing toxic building materials safely.
  aliases: [asbestos abatement, lead abatement, lead-based paint]
  in_context: [asbestos]
  roles: [asbestos worker, asbestos supervisor]
  broader: [Hazardous materials handling]
  requires: [Respiratory protection]
- name: Respiratory protection
  description: Selecting, fitting and using breathing protection.
  aliases: [self-contained breathing apparatus, SCBA, respirator fit testing]
  in_context: [respirators]
  broader: [Personal protective equipment]
- name: Safety inspection
  description: Checking workplaces against safety rules.
  aliases: [safety audits, safety walkthroughs, workplace inspections]
  roles: [safety inspector]
  broader: [Occupational safety]
  requires: [Workplace hazard assessment]
- name: Safety training
  description: Teaching workers to recognize and avoid hazards.
  aliases: [toolbox talks, toolbox meetings, tailgate meetings, safety meetings, safety orientation]
  broader: [Occupational safety]
  requires: [Workplace hazard assessment]
- name: Safety management systems
  description: Organized programs for reducing workplace injury.
  aliases: [ISO 45001, OHSAS 18001, injury and illness prevention program, IIPP, behavior-based safety, permit to work]
  broader: [Occupational safety]
  requires: [Workplace hazard assessment]
- name: Criminal courts
  description: How cases move from charge to sentence.
  aliases: [pretrial services, criminal court system, courtroom security, courts and criminal justice, criminal trial process, criminal court process]
  in_context: [sentencing]
  roles: [bailiff]
  broader: [Criminal justice]
  requires: [Criminal justice]
- name: Crime prevention
  description: Reducing the opportunities and motives for crime.
  aliases: [CPTED, neighborhood watch, situational crime prevention]
  broader: [Criminal justice]
- name: Tactical police operations
  description: Handling high-risk arrests and standoffs.
  aliases: [hostage negotiation, active shooter response]
  in_context: [SWAT, tactical operations]
  broader: [Law enforcement]
  requires: [Arrest and control]
- name: Police canine handling
  description: Working with dogs for search and patrol.
  aliases: [K-9 handling, canine handling, detection dogs]
  roles: [canine handler]
  broader: [Law enforcement]
  requires: [Patrol procedures]
- name: Polygraph examination
  description: Giving and interpreting lie detector tests.
  aliases: [polygraph techniques, administer polygraph, polygraph instruments]
  in_context: [Polygraph examination]
  roles: [polygraph examiner]
  broader: [Criminal investigation]
  requires: [Investigative interviewing]
- name: Explosives safety
  description: Handling, storing and disarming explosives.
  aliases: [explosive ordnance disposal, bomb disposal, explosives handling, ordnance safety]
  broader: [Public safety]
- name: Emergency vehicle operation
  description: Driving safely under lights and siren.
  aliases: [EVOC, emergency driving, pursuit driving]
  broader: [Public safety]
  requires: [Defensive driving]
- name: Emergency medical dispatch
  description: Prioritizing medical calls and coaching callers.
  aliases: [pre-arrival instructions, medical priority dispatch]
  broader: [Emergency dispatch]
- name: Fire behavior
  description: How fire ignites, grows and spreads.
  aliases: [fire dynamics, fire chemistry, flashover, fire behavior and combustion]
  broader: [Fire science]
- name: Fire hydraulics
  description: Calculating water flow and pressure for firefighting.
  aliases: [fire streams, fire flow, hose lines, fire protection hydraulics, fire service hydraulics]
  broader: [Fire science]
  requires: [Algebra]
- name: Technical rescue
  description: Freeing people from wrecks, heights and collapse.
  aliases: [rope rescue, confined space rescue, swift water rescue, trench rescue]
  broader: [Search and rescue]
  requires: [First aid]
- name: Hazard mitigation
  description: Reducing losses before disasters strike.
  aliases: [disaster risk reduction, community risk reduction, disaster mitigation, disaster resilience]
  broader: [Emergency management]
  requires: [Natural hazards]
- name: Hearing conservation
  description: Measuring noise and protecting workers' hearing.
  aliases: [noise monitoring, noise dosimetry, noise surveys]
  broader: [Industrial hygiene]
  requires: [Occupational safety]
- name: Machine guarding
  description: Shielding workers from moving parts.
  aliases: [machine safeguarding, safety guards]
  broader: [Occupational safety]
- name: Injury recordkeeping
  description: Logging and reporting workplace injuries.
  aliases: [OSHA 300, OSHA recordkeeping, OSHA logs, injury reporting, accident reports]
  broader: [OSHA regulations]
- name: Laboratory safety
  description: Working safely with a laboratory's hazards.
  aliases: [lab safety]
  roles: [laboratory technician, lab technician]
  broader: [Occupational safety]
- name: Bloodborne pathogens
  description: Avoiding infection from blood and body fluids.
  aliases: [universal precautions, sharps safety]
  broader: [Infection control]
- name: Safe lifting
  description: Moving loads without injury.
  aliases: [proper lifting techniques, lifting techniques]
  broader: [Occupational safety]
- name: Heat illness prevention
  description: Protecting people who work in heat.
  aliases: [heat stress prevention]
  broader: [Occupational safety]
- name: Security guarding
  description: Watching over premises and those who enter.
  aliases: [security patrols, guard duties, unarmed security]
  roles: [security guard, security officer]
  broader: [Physical security]
- name: Inmate supervision
  description: Keeping order and safety among people in custody.
  aliases: [supervise inmates, inmate classification, control and supervision in corrections, control and supervision of inmates]
  roles: [correctional officer]
  broader: [Corrections]
- name: Victim services
  description: Supporting people harmed by crime.
  aliases: [victim advocacy, victim assistance]
  broader: [Human services]
- name: Background investigations
  description: Checking an applicant's history for a post of trust.
  aliases: [conduct background investigations]
  in_context: [Background investigations]
  broader: [Criminal investigation]
- name: Human trafficking response
  description: Recognising trafficking and helping its victims.
  aliases: [human trafficking]
  broader: [Criminal justice]
- name: Border and customs enforcement
  description: Inspecting people and goods at borders.
  aliases: [border security, customs inspection]
  roles: [border protection officer, customs officer, border patrol agent]
  broader: [Homeland security]
- name: Vehicle extrication
  description: Freeing people from crashed vehicles.
  aliases: [extrication]
  broader: [Technical rescue]
- name: Fire extinguisher use
  description: Putting out small fires with portable equipment.
  aliases: [fire extinguishers]
  broader: [Fire prevention]
- name: Criminal justice research methods
  description: Designing studies and analyzing data on crime and justice.
  aliases: [research methods in criminal justice, research methods in criminology, criminal justice statistics]
  broader: [Criminal justice]
- name: Diversity in criminal justice
  description: Race, ethnicity, gender and culture in policing, courts and corrections.
  aliases: [multicultural law enforcement, race and crime, multicultural issues in criminal justice, cultural diversity in criminal justice]
  broader: [Criminal justice]
- name: Correctional law
  description: Prisoners' rights and the legal duties of correctional staff.
  aliases: [legal aspects of corrections, legal issues in corrections, prisoners' rights]
  broader: [Corrections]
- name: Correctional administration
  description: Managing staff, security and programs in jails and prisons.
  aliases: [corrections administration, correctional management, prison administration]
  broader: [Corrections]
- name: Forensic photography
  description: Photographing scenes, injuries and evidence for court.
  aliases: [crime scene photography, police photography]
  broader: [Forensic science]
- name: Forensic microscopy
  description: Examining hair, fibers, glass and other trace evidence under the microscope.
  aliases: [trace evidence]
  broader: [Forensic science]
- name: Building construction for fire protection
  description: How construction types and loads affect fire spread, collapse and firefighter safety.
  aliases: [building construction for the fire service, building construction related to the fire service, fire service building construction]
  broader: [Fire science]
- name: Fire detection and suppression systems
  description: Alarm, sprinkler, standpipe and special-hazard systems as firefighters and inspectors meet them.
  aliases: [fire protection equipment and systems, fire protection systems and equipment]
  broader: [Fire science]
- name: Firefighter safety and survival
  description: Risk management and the life safety initiatives that prevent line-of-duty deaths.
  aliases: [fire and emergency services safety and survival, firefighter safety, fire service safety, firefighter survival]
  broader: [Fire science]
- name: Firefighting strategy and tactics
  description: Size-up and the use of crews, apparatus and water on the fireground.
  aliases: [fire tactics, fire strategy and tactics, firefighting tactics, fire company operations]
  broader: [Firefighting]
  requires: [Fire behavior]
- name: Fire service law
  description: Liability, employment law and the regulation of fire and emergency services.
  aliases: [legal aspects of emergency services, legal aspects of fire protection, political and legal foundations for fire protection]
  broader: [Fire science]
- name: Emergency planning
  description: Writing emergency operations plans and testing them with exercises.
  aliases: [disaster planning, emergency operations planning, disaster planning and preparedness]
  broader: [Emergency management]
- name: Disaster response and recovery
  description: Coordinating relief, damage assessment and long-term community recovery.
  aliases: [disaster response, disaster response operations]
  broader: [Emergency management]
- name: Sociology of disaster
  description: How people and communities prepare for and behave in disasters, and who is vulnerable.
  aliases: [disasters and society, social dimensions of disaster, social vulnerability to disasters]
  broader: [Emergency management]
- name: Critical infrastructure protection
  description: Assessing and reducing threats to power, water, transport and communications.
  aliases: [critical infrastructure security]
  broader: [Homeland security]
- name: Military tactics
  description: Troop leading procedures, operations orders and small-unit maneuver.
  aliases: [small unit tactics, small unit leadership, squad tactics]
  broader: [Military leadership]
- name: Officership
  description: Military ethics, law, training management and the duties of a commissioned officer.
  aliases: [preparation for active duty, army profession, transition to lieutenant]
  broader: [Military leadership]
- name: Conservation law enforcement
  description: Enforcing hunting, fishing, boating and park laws.
  aliases: [wildlife law enforcement, natural resources law enforcement, fish and wildlife law, park law enforcement]
  broader: [Law enforcement]
