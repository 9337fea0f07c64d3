field: Allied health
origin: model-written
skills:
- name: Allied health
  description: Clinical professions that support diagnosis, treatment and recovery.
  aliases: [health professions, health occupations, health careers]
- name: Medical assisting
  description: Clinical and office duties in a medical practice.
  aliases: [rooming patients, room patients, clinical assisting, prepare patients for examination, exam room preparation]
  roles: [medical assistant]
  broader: [Allied health]
  requires: [Medical terminology]
- name: Phlebotomy
  description: Drawing blood for testing or donation.
  aliases: [venipuncture, blood draws, drawing blood, draw blood, blood collection, capillary puncture]
  roles: [phlebotomist]
  broader: [Allied health]
  requires: [Infection control]
- name: Specimen collection
  description: Collecting, labeling and preparing patient samples.
  aliases: [specimen processing, specimen handling, collect specimens, collecting specimens, collects specimens, lab specimens, laboratory specimens]
  broader: [Medical laboratory science]
  requires: [Infection control]
- name: Electrocardiography
  description: Recording and reading the heart's electrical activity.
  aliases: [EKG, ECG, EKGs, electrocardiograms, 12-lead, ECG interpretation, EKG interpretation]
  roles: [EKG technician, cardiovascular technician, cardiovascular technologist]
  broader: [Allied health]
  requires: [Cardiovascular physiology]
- name: Medical laboratory science
  description: Testing blood and other samples to diagnose disease.
  aliases: [clinical laboratory, medical laboratory, laboratory medicine, clinical laboratory science, medical laboratory technology, clinical laboratory techniques]
  roles: [medical laboratory technician, medical technologist, clinical laboratory scientist, medical laboratory scientist]
  broader: [Allied health]
  requires: [Biology, Chemistry]
- name: Clinical chemistry
  description: Measuring chemicals in blood and body fluids.
  aliases: [blood chemistry]
  broader: [Medical laboratory science]
  requires: [Chemistry, Physiology]
- name: Blood banking
  description: Typing and matching blood for transfusion.
  aliases: [immunohematology, blood bank, transfusion medicine, blood typing]
  broader: [Medical laboratory science]
  requires: [Immunology]
- name: Point-of-care testing
  description: Running quick diagnostic tests beside the patient.
  aliases: [waived testing, POCT, bedside testing]
  broader: [Medical laboratory science]
  requires: [Specimen collection]
- name: Molecular diagnostics
  description: Detecting disease from DNA and RNA.
  aliases: [molecular pathology, in vitro diagnostics]
  broader: [Medical laboratory science]
  requires: [Molecular biology]
- name: Medical imaging
  description: Making pictures of the inside of the body.
  aliases: [diagnostic imaging, radiology, biomedical imaging]
  roles: [radiologist]
  broader: [Allied health]
  requires: [Anatomy, Physics]
- name: Radiography
  description: Taking diagnostic X-ray images.
  aliases: [radiologic technology, radiographs, radiographic imaging]
  in_context: [X-ray]
  roles: [radiologic technologist, radiographer, X-ray technician]
  broader: [Medical imaging]
  requires: [Anatomy]
- name: Radiographic positioning
  description: Placing patients to obtain the right image.
  aliases: [positioning patients for imaging, radiographic procedures, radiographic anatomy and positioning, radiologic procedures]
  in_context: [patient positioning]
  broader: [Radiography]
  requires: [Anatomy]
- name: Computed tomography
  description: Cross-sectional imaging with rotating X-rays.
  aliases: [CT scans, CT imaging, CAT scan]
  in_context: [CT]
  roles: [CT technologist]
  broader: [Medical imaging]
  requires: [Radiography]
- name: Magnetic resonance imaging
  description: Imaging soft tissue with magnetic fields.
  aliases: [MRI]
  roles: [MRI technologist]
  broader: [Medical imaging]
  requires: [Anatomy, Physics]
- name: Sonography
  description: Imaging the body with high-frequency sound.
  aliases: [ultrasonography, diagnostic ultrasound, ultrasound imaging]
  in_context: [ultrasound]
  roles: [sonographer, ultrasound technologist]
  broader: [Medical imaging]
  requires: [Anatomy, Physics]
- name: Mammography
  description: X-ray imaging of the breast.
  aliases: [breast imaging, mammograms]
  roles: [mammographer]
  broader: [Medical imaging]
  requires: [Radiography]
- name: Nuclear medicine
  description: Imaging and treating with radioactive tracers.
  aliases: [positron emission tomography, PET/CT, SPECT, nuclear medicine procedures]
  broader: [Medical imaging]
  requires: [Anatomy, Physics]
- name: Radiation therapy
  description: Treating cancer with targeted radiation.
  aliases: [radiotherapy, radiation oncology]
  roles: [radiation therapist, medical physicist]
  broader: [Allied health]
  requires: [Anatomy, Physics]
- name: Respiratory therapy
  description: Treating people who have trouble breathing.
  aliases: [respiratory care]
  roles: [respiratory therapist]
  broader: [Allied health]
  requires: [Respiratory physiology]
- name: Mechanical ventilation
  description: Supporting breathing with a ventilator.
  aliases: [ventilators, ventilator management, ventilatory support]
  broader: [Respiratory therapy]
  requires: [Respiratory physiology, Airway management]
- name: Airway management
  description: Keeping a patient's airway open and clear.
  aliases: [intubation, suctioning, artificial airways]
  broader: [Respiratory therapy]
  requires: [Anatomy]
- name: Oxygen therapy
  description: Giving supplemental oxygen safely.
  aliases: [oxygen administration, oxygenation]
  broader: [Respiratory therapy]
  requires: [Respiratory physiology]
- name: Pulmonary function testing
  description: Measuring lung capacity and blood gases.
  aliases: [spirometry, cardiopulmonary diagnostics, pulmonary diagnostics]
  broader: [Respiratory therapy]
  requires: [Respiratory physiology]
- name: Surgical technology
  description: Preparing the operating room and assisting surgeons.
  aliases: [surgical assisting, surgical scrub, operating room techniques]
  roles: [surgical technologist, surgical technician, scrub technician, surgical assistant]
  broader: [Allied health]
  requires: [Anatomy, Aseptic technique]
- name: Sterile processing
  description: Cleaning and sterilizing medical instruments.
  aliases: [instrument sterilization, autoclave, high-level disinfection, sterilize instruments, central sterile, central service technology, central supply technology]
  in_context: [sterilization]
  roles: [sterile processing technician, medical equipment preparer]
  broader: [Surgical technology]
  requires: [Infection control]
- name: Emergency medical care
  description: Treating the sick and injured before they reach hospital.
  aliases: [emergency medical services, prehospital care, emergency care, emergency medical technology, medical emergencies]
  in_context: [EMS]
  roles: [emergency medical technician, EMT, paramedic]
  broader: [Allied health]
  requires: [Cardiopulmonary resuscitation]
- name: First aid
  description: Immediate help for injury or sudden illness.
  aliases: [bleeding control, bandaging]
  broader: [Emergency medical care]
- name: Cardiopulmonary resuscitation
  description: Restoring circulation and breathing in cardiac arrest.
  aliases: [CPR, BCLS, automated external defibrillator]
  in_context: [AED]
  broader: [Emergency medical care]
- name: Advanced cardiac life support
  description: Team treatment of cardiac arrest with drugs and shocks.
  aliases: [ACLS, advanced cardiovascular life support, advanced life support, code blue, defibrillation]
  broader: [Emergency medical care]
  requires: [Cardiopulmonary resuscitation, Electrocardiography]
- name: Pediatric advanced life support
  description: Resuscitating critically ill infants and children.
  aliases: [PALS]
  broader: [Emergency medical care]
  requires: [Cardiopulmonary resuscitation]
- name: Dentistry
  description: Preventing and treating diseases of the teeth and mouth.
  aliases: [dental care, oral health, dental science, dental procedures, dental treatment]
  roles: [dentist]
  broader: [Allied health]
  requires: [Dental anatomy]
- name: Dental anatomy
  description: The form of teeth and surrounding structures.
  aliases: [tooth morphology, oral anatomy, dental terminology, dental morphology]
  broader: [Dentistry]
- name: Dental assisting
  description: Supporting the dentist at the chair.
  aliases: [chairside assisting, four-handed dentistry, chairside, dental charting]
  roles: [dental assistant]
  broader: [Dentistry]
  requires: [Dental anatomy, Infection control]
- name: Dental hygiene
  description: Cleaning teeth and preventing gum disease.
  aliases: [oral prophylaxis, coronal polishing]
  roles: [dental hygienist]
  broader: [Dentistry]
  requires: [Dental anatomy, Microbiology]
- name: Dental radiography
  description: Taking and reading X-rays of teeth.
  aliases: [dental X-rays, dental radiology, dental radiographs]
  broader: [Dentistry]
  requires: [Dental anatomy]
- name: Restorative dentistry
  description: Repairing and replacing damaged teeth.
  aliases: [operative dentistry]
  roles: [dental laboratory technician]
  broader: [Dentistry]
  requires: [Dental anatomy]
- name: Orthodontics
  description: Straightening teeth and correcting the bite.
  aliases: [orthodontic]
  roles: [orthodontist]
  broader: [Dentistry]
  requires: [Dental anatomy]
- name: Physical therapy
  description: Restoring movement after injury or illness.
  aliases: [physiotherapy, physical rehabilitation, rehabilitation therapy, outpatient rehabilitation]
  roles: [physical therapist, physiotherapist, physical therapist assistant, physical therapist aide]
  broader: [Allied health]
  requires: [Kinesiology, Physiology]
- name: Therapeutic exercise
  description: Exercise prescribed to restore strength and motion.
  aliases: [home exercise programs, corrective exercise, rehabilitation exercises]
  in_context: [range of motion]
  broader: [Physical therapy]
  requires: [Kinesiology]
- name: Manual therapy
  description: Treating joints and soft tissue by hand.
  aliases: [joint mobilization, soft tissue mobilization, myofascial release, dry needling]
  broader: [Physical therapy]
  requires: [Musculoskeletal anatomy]
- name: Therapeutic modalities
  description: Using heat, cold and electricity in treatment.
  aliases: [physical agents, electrotherapy, physical agent modalities, biophysical agents]
  broader: [Physical therapy]
  requires: [Physiology]
- name: Massage therapy
  description: Working muscles and soft tissue to relieve pain.
  aliases: [therapeutic massage, Swedish massage]
  roles: [massage therapist]
  broader: [Allied health]
  requires: [Musculoskeletal anatomy]
- name: Occupational therapy
  description: Helping people regain the skills of daily life.
  in_context: [OT]
  roles: [occupational therapist, occupational therapy assistant]
  broader: [Allied health]
  requires: [Anatomy, Psychology]
- name: Prosthetics and orthotics
  description: Designing and fitting artificial limbs and braces.
  aliases: [prosthetics, orthotics, prostheses, orthoses]
  roles: [prosthetist, orthotist]
  broader: [Allied health]
  requires: [Biomechanics]
- name: Speech-language pathology
  description: Assessing and treating speech, language and swallowing disorders.
  aliases: [speech therapy, speech pathology, speech disorders, speech and language therapy]
  roles: [speech-language pathologist, speech therapist, speech pathologist]
  broader: [Allied health]
  requires: [Language development, Anatomy]
- name: Audiology
  description: Testing hearing and treating its loss.
  aliases: [hearing screening, hearing disorders]
  roles: [audiologist]
  broader: [Allied health]
  requires: [Anatomy]
- name: Recreational therapy
  description: Using leisure and the arts to aid recovery.
  aliases: [therapeutic recreation, recreation therapy]
  roles: [recreational therapist]
  broader: [Allied health]
  requires: [Psychology]
- name: Kinesiology
  description: The science of human movement.
  aliases: [human movement, exercise science, movement science, sport science]
  roles: [kinesiologist]
  broader: [Allied health]
  requires: [Anatomy]
- name: Biomechanics
  description: The forces acting on and within living bodies.
  aliases: [biomechanical, gait analysis]
  broader: [Kinesiology]
  requires: [Anatomy, Physics]
- name: Exercise physiology
  description: How the body responds and adapts to exercise.
  aliases: [physiology of exercise]
  roles: [exercise physiologist]
  broader: [Kinesiology]
  requires: [Physiology]
- name: Motor learning
  description: How people acquire and control skilled movement.
  aliases: [motor behavior, motor learning and control]
  broader: [Kinesiology]
  requires: [Psychology]
- name: Exercise prescription
  description: Testing fitness and designing safe exercise programs.
  aliases: [personal training, exercise programming, exercise testing and prescription, exercise program design]
  roles: [personal trainer]
  broader: [Kinesiology]
  requires: [Exercise physiology]
- name: Strength and conditioning
  description: Training for muscular strength, speed and power.
  aliases: [weight training, strength training, resistance training, weightlifting]
  roles: [strength coach]
  broader: [Kinesiology]
- name: Physical fitness
  description: Building endurance, flexibility and health through exercise.
  aliases: [cardiovascular fitness, aerobics, cardiorespiratory endurance, physical conditioning, group exercise, group fitness, aerobic exercise]
  in_context: [Physical fitness]
  roles: [fitness instructor]
  broader: [Kinesiology]
- name: Yoga and Pilates
  description: Mind-body exercise for strength, balance and flexibility.
  aliases: [hatha yoga, Pilates, yoga instruction, tai chi]
  in_context: [yoga]
  roles: [yoga instructor, yoga teacher]
  broader: [Physical fitness]
- name: Athletic training
  description: Preventing and treating sports injuries.
  aliases: [sports medicine, athletic injuries, sports injuries]
  roles: [athletic trainer]
  broader: [Kinesiology]
  requires: [Musculoskeletal anatomy, First aid]
- name: Sports coaching
  description: Teaching and leading athletes and teams.
  aliases: [athletic coaching, coaching athletes, coaching theory, theory of coaching]
  roles: [athletic coach, basketball coach, soccer coach, football coach, volleyball coach, head coach]
  broader: [Kinesiology]
- name: Cardiac stress testing
  description: Testing the heart during exercise and daily life.
  aliases: [Holter monitoring, Holter, treadmill stress tests, exercise stress testing]
  broader: [Electrocardiography]
  requires: [Electrocardiography]
- name: Echocardiography
  description: Imaging the beating heart with ultrasound.
  aliases: [echocardiograms, cardiac sonography, cardiac ultrasound]
  roles: [cardiac sonographer]
  broader: [Sonography]
  requires: [Sonography, Cardiovascular physiology]
- name: Interventional radiology
  description: Treating disease through image-guided needles and catheters.
  aliases: [image-guided procedures, vascular interventional]
  broader: [Medical imaging]
  requires: [Radiography]
- name: Sectional anatomy
  description: Recognizing structures in slices through the body.
  aliases: [cross-sectional anatomy, radiographic anatomy]
  broader: [Medical imaging]
  requires: [Anatomy]
- name: Radiographic exposure
  description: Choosing technique settings for a good X-ray image.
  aliases: [exposure factors, radiographic image quality, radiographic technique, radiographic image production, principles of exposure]
  broader: [Radiography]
  requires: [Algebra]
- name: Contrast administration
  description: Giving the agents that make organs visible on scans.
  aliases: [contrast media, contrast agents, IV contrast]
  broader: [Medical imaging]
  requires: [Patient care]
- name: PACS
  description: Systems that store and share medical images.
  kind: tool
  aliases: [picture archiving and communication system, radiology information system]
  in_context: [PACS]
  broader: [Medical imaging]
- name: Urinalysis
  description: Examining urine and other body fluids.
  aliases: [body fluid analysis, urine testing, urine specimens, urinalysis and body fluids, clinical microscopy]
  broader: [Medical laboratory science]
  requires: [Physiology]
- name: Serology
  description: Detecting antibodies and antigens in blood.
  aliases: [serological, clinical immunology, immunoserology, immunology and serology]
  broader: [Medical laboratory science]
  requires: [Immunology]
- name: Cytotechnology
  description: Screening cells for cancer under the microscope.
  aliases: [cytology, cytopathology, Pap smears]
  roles: [cytotechnologist]
  broader: [Medical laboratory science]
  requires: [Histology]
- name: Clinical laboratory quality control
  description: Checking that patient test results are reliable.
  aliases: [proficiency testing, CLIA, CAP accreditation]
  broader: [Medical laboratory science]
  requires: [Medical laboratory science]
- name: Ambulance operations
  description: Staffing, stocking and driving an ambulance.
  aliases: [EMS operations, ambulance transport, mass casualty, patient care reports]
  roles: [EMT, ambulance driver]
  broader: [Emergency medical care]
  requires: [First aid]
- name: Splinting and casting
  description: Immobilizing injured limbs and spines.
  aliases: [splinting, spinal immobilization, casting and splinting, athletic taping]
  broader: [Emergency medical care]
  requires: [Musculoskeletal anatomy]
- name: Wilderness medicine
  description: Giving emergency care far from help.
  aliases: [wilderness first aid, wilderness first responder]
  broader: [Emergency medical care]
  requires: [First aid]
- name: Dental materials
  description: Mixing and using filling and impression materials.
  aliases: [dental impressions, dental cements]
  broader: [Dentistry]
  requires: [Dental anatomy]
- name: Periodontics
  description: Treating diseases of the gums and supporting bone.
  aliases: [periodontology, periodontal, scaling and root planing]
  roles: [periodontist, dental hygienist]
  broader: [Dentistry]
  requires: [Dental anatomy, Microbiology]
- name: Endodontics
  description: Treating the pulp and roots of teeth.
  aliases: [root canals, endodontic]
  roles: [endodontist]
  broader: [Dentistry]
  requires: [Dental anatomy]
- name: Oral surgery
  description: Removing teeth and operating on the jaws.
  aliases: [maxillofacial surgery, tooth extractions, dental implants]
  roles: [oral surgeon]
  broader: [Dentistry]
  requires: [Dental anatomy]
- name: Oral pathology
  description: Recognizing diseases of the mouth.
  aliases: [oral lesions, oral cancer, dental caries, general and oral pathology]
  broader: [Dentistry]
  requires: [Dental anatomy]
- name: Prosthodontics
  description: Replacing teeth with crowns, bridges and dentures.
  aliases: [crowns and bridges, dentures]
  roles: [prosthodontist]
  broader: [Dentistry]
  requires: [Dental materials]
- name: Dental office administration
  description: Handling a dental practice's bookings, records and claims.
  aliases: [dental billing, dental office management, dental practice management]
  roles: [dental receptionist]
  broader: [Dentistry]
- name: Functional assessment
  description: Measuring how well a person moves and copes.
  aliases: [functional capacity evaluation, functional mobility, musculoskeletal assessment, physical therapy examination]
  broader: [Physical therapy]
  requires: [Kinesiology]
- name: Gait and balance training
  description: Helping people walk safely again.
  aliases: [gait training, balance training]
  broader: [Physical therapy]
  requires: [Kinesiology]
- name: Neurological rehabilitation
  description: Restoring function after brain or spinal injury.
  aliases: [neurorehabilitation, stroke rehabilitation, spinal cord injury, neuromuscular re-education]
  broader: [Physical therapy]
  requires: [Neuroanatomy, Therapeutic exercise]
- name: Orthopedic rehabilitation
  description: Restoring function after bone, joint and muscle injury.
  aliases: [musculoskeletal rehabilitation, sports rehabilitation, orthopedic physical therapy, injury rehabilitation]
  broader: [Physical therapy]
  requires: [Therapeutic exercise]
- name: Cardiopulmonary rehabilitation
  description: Supervised exercise for heart and lung patients.
  aliases: [cardiac rehabilitation, pulmonary rehabilitation, cardiac rehab]
  broader: [Physical therapy]
  requires: [Exercise physiology]
- name: Sensory integration
  description: Helping children process touch, movement and sound.
  aliases: [sensory processing]
  broader: [Occupational therapy]
  requires: [Child development]
- name: Speech science
  description: How speech is produced and heard.
  aliases: [speech production, speech acoustics, speech and hearing science]
  broader: [Speech-language pathology]
- name: Speech sound disorders
  description: Treating problems of articulation, fluency and voice.
  aliases: [articulation disorders, phonological disorders]
  broader: [Speech-language pathology]
  requires: [Speech science]
- name: Language disorders
  description: Assessing and treating problems using or understanding language.
  aliases: [language impairment, language delays, language intervention]
  broader: [Speech-language pathology]
  requires: [Language development]
- name: Swallowing disorders
  description: Assessing and treating difficulty eating and drinking.
  aliases: [dysphagia, feeding therapy, swallow studies]
  broader: [Speech-language pathology]
  requires: [Anatomy]
- name: Aural rehabilitation
  description: Helping people hear with devices and training.
  aliases: [aural rehab, hearing loss]
  broader: [Audiology]
  requires: [Audiology]
- name: Creative arts therapy
  description: Using art, music and movement in treatment.
  aliases: [dance therapy, drama therapy, expressive arts therapy]
  roles: [art therapist, music therapist]
  broader: [Allied health]
  requires: [Psychology]
- name: Fitness assessment
  description: Measuring strength, endurance and body composition.
  aliases: [fitness testing, exercise testing, body composition, VO2 max, fitness appraisal, measurement and evaluation in kinesiology]
  broader: [Kinesiology]
  requires: [Exercise physiology]
- name: Group fitness instruction
  description: Leading safe, motivating exercise classes.
  aliases: [group exercise instruction, teach fitness classes, lead fitness classes, exercise leadership, Zumba]
  roles: [group fitness instructor]
  broader: [Physical fitness]
  requires: [Physical fitness]
- name: Team sports
  description: The rules, skills and tactics of team games.
  aliases: [sports officiating, sport skills]
  in_context: [volleyball, soccer, softball, baseball, basketball]
  roles: [referee, umpire]
  broader: [Kinesiology]
- name: Martial arts
  description: Practicing disciplined methods of self-defense.
  aliases: [karate, judo, taekwondo, jiu-jitsu]
  in_context: [self-defense]
  broader: [Physical fitness]
- name: Mortuary science
  description: Preparing the dead and arranging funerals.
  aliases: [funeral service]
  roles: [funeral director, embalmer, mortician, funeral home manager, funeral attendant, crematory operator]
  broader: [Allied health]
  requires: [Anatomy]
- name: Ophthalmic assisting
  description: Measuring vision and preparing eye examinations.
  aliases: [tonometry, visual field testing, visual acuity testing]
  roles: [ophthalmic technician, optometric technician]
  broader: [Allied health]
  requires: [Anatomy]
- name: Optical dispensing
  description: Fitting and making eyeglasses and contact lenses.
  aliases: [opticianry, lensometry, ophthalmic dispensing]
  roles: [optician]
  broader: [Allied health]
- name: Neurodiagnostic testing
  description: Recording brain and nerve activity for diagnosis.
  aliases: [nerve conduction studies, electromyography, evoked potentials, intraoperative neuromonitoring]
  roles: [EEG technologist, neurodiagnostic technologist]
  broader: [Allied health]
  requires: [Neuroanatomy]
- name: Anesthesia technology
  description: Preparing and checking anesthesia machines and supplies.
  aliases: [anesthesia equipment, anesthesia machines]
  roles: [anesthesia technician]
  broader: [Surgical technology]
  requires: [Physiology]
- name: Surgical instrumentation
  description: Identifying, handling and passing surgical instruments.
  aliases: [surgical instruments, instrument trays, surgical counts]
  broader: [Surgical technology]
  requires: [Medical terminology]
- name: Biomedical equipment maintenance
  description: Inspecting and repairing hospital devices.
  aliases: [biomedical equipment, medical equipment repair, clinical engineering, medical equipment maintenance, biomedical equipment technology, medical equipment troubleshooting]
  roles: [biomedical equipment technician, biomedical technician, medical equipment repairer]
  broader: [Allied health]
  requires: [Basic electricity]
- name: Obstetric sonography
  description: Imaging pregnancy with ultrasound.
  aliases: [obstetric ultrasound, fetal ultrasound, OB ultrasound, obstetrical sonography, OB/GYN sonography, gynecologic sonography, obstetric and gynecologic sonography]
  broader: [Sonography]
  requires: [Sonography]
- name: Fluoroscopy
  description: Live X-ray imaging during examinations and procedures.
  aliases: [C-arm, fluoroscopic]
  broader: [Radiography]
  requires: [Radiographic exposure]
- name: Medical dosimetry
  description: Planning radiation doses for cancer treatment.
  aliases: [radiation treatment planning, brachytherapy, IMRT]
  roles: [dosimetrist]
  broader: [Radiation therapy]
  requires: [Radiation therapy]
- name: Arterial blood gas analysis
  description: Sampling and reading blood oxygen and acidity.
  aliases: [arterial blood gases, blood gas analysis, ABG, blood gases]
  broader: [Respiratory therapy]
  requires: [Fluid and electrolyte balance, Respiratory physiology]
- name: Coagulation testing
  description: Measuring how well blood clots.
  aliases: [coagulation studies, hemostasis]
  in_context: [coagulation]
  broader: [Medical laboratory science]
  requires: [Hematology]
- name: Histotechnology
  description: Preparing and staining tissue for diagnosis.
  aliases: [microtomy, tissue staining, tissue processing, cryosectioning, histotechniques, histologic techniques]
  roles: [histotechnician]
  broader: [Medical laboratory science]
  requires: [Histology]
- name: Laboratory information systems
  description: Software that tracks samples and test results.
  kind: tool
  aliases: [Epic Beaker, Sunquest, clinical laboratory information system]
  broader: [Medical laboratory science]
- name: Child life practice
  description: Helping children cope with illness and hospitals.
  aliases: [child life services, therapeutic play, hospitalized children]
  roles: [child life specialist]
  broader: [Allied health]
  requires: [Child development]
- name: Hand therapy
  description: Rehabilitating the hand and arm.
  aliases: [upper extremity rehabilitation, hand rehabilitation]
  broader: [Occupational therapy]
  requires: [Musculoskeletal anatomy]
- name: Adaptive equipment
  description: Choosing aids that make daily tasks possible.
  aliases: [assistive devices, mobility aids, wheelchair seating, home modifications]
  broader: [Occupational therapy]
- name: Adapted physical activity
  description: Sport and exercise for people with disabilities.
  aliases: [adapted physical education, adaptive sports, adaptive physical education]
  broader: [Kinesiology]
- name: Motor development
  description: How movement skills emerge through childhood.
  aliases: [motor skill development, gross motor development, fundamental movement skills]
  broader: [Kinesiology]
- name: Physical activity and health
  description: How being active prevents disease.
  aliases: [physical activity promotion, health-related fitness, sedentary behavior]
  broader: [Kinesiology]
- name: Sports injury prevention
  description: Reducing athletes' risk of getting hurt.
  aliases: [concussion management, prevention of athletic injuries, concussion protocols, care and prevention of athletic injuries, prevention and care of athletic injuries]
  broader: [Athletic training]
  requires: [Musculoskeletal anatomy]
- name: Basic life support
  description: Keeping someone alive with CPR, rescue breathing and a defibrillator.
  aliases: [BLS, basic cardiac life support]
  broader: [Cardiopulmonary resuscitation]
- name: Medical history taking
  description: Asking a patient about symptoms and past health.
  aliases: [medical histories, patient histories, health histories, history taking]
  roles: [medical assistant]
  broader: [Health assessment]
- name: Patient transport
  description: Moving patients safely within a hospital.
  aliases: [transport patients, transporting patients, escort patients]
  roles: [patient transporter, orderly]
  broader: [Patient care]
- name: Medical scribing
  description: Writing a clinician's notes during a visit.
  roles: [medical scribe]
  broader: [Clinical documentation]
  requires: [Medical terminology]
- name: Medical interpreting
  description: Interpreting between patients and clinicians.
  aliases: [healthcare interpreting, medical interpretation, interpreting in health care]
  roles: [medical interpreter]
  broader: [Language interpreting]
  requires: [Medical terminology]
- name: Patient navigation
  description: Guiding patients through appointments and services.
  roles: [patient navigator]
  broader: [Care coordination]
- name: Vascular sonography
  description: Imaging blood vessels with ultrasound.
  aliases: [vascular ultrasound, Doppler ultrasound, vascular technology]
  broader: [Sonography]
- name: Bone densitometry
  description: Measuring the strength of bones by X-ray.
  aliases: [DXA, DEXA]
  broader: [Radiography]
- name: Cardiovascular perfusion
  description: Running the heart-lung machine in surgery.
  aliases: [cardiopulmonary bypass]
  roles: [perfusionist]
  broader: [Allied health]
- name: Radiobiology
  description: What radiation does to living tissue.
  aliases: [radiation biology, radiation biology and protection, radiation protection and biology]
  broader: [Biology]
- name: Aerosol therapy
  description: Giving medicine as a mist to breathe.
  aliases: [nebulizer treatments, nebulizers, breathing treatments]
  broader: [Respiratory therapy]
- name: Noninvasive ventilation
  description: Supporting breathing through a mask.
  aliases: [CPAP, BiPAP]
  broader: [Mechanical ventilation]
- name: Pulse oximetry
  description: Measuring oxygen in the blood through the skin.
  aliases: [oxygen saturation]
  broader: [Vital signs]
- name: Range of motion assessment
  description: Measuring how far joints move.
  aliases: [goniometry, manual muscle testing, tests and measures in physical therapy]
  broader: [Functional assessment]
- name: Aquatic therapy
  description: Rehabilitation exercise in water.
  aliases: [hydrotherapy]
  broader: [Therapeutic exercise]
- name: Pelvic floor therapy
  description: Treating the muscles of the pelvis.
  aliases: [pelvic health]
  broader: [Physical therapy]
- name: Vestibular rehabilitation
  description: Treating dizziness with exercise.
  aliases: [vestibular therapy]
  broader: [Neurological rehabilitation]
- name: Lymphedema therapy
  description: Treating swelling from blocked lymph.
  aliases: [lymphedema]
  broader: [Manual therapy]
- name: Cognitive rehabilitation
  description: Retraining memory and attention after injury.
  aliases: [cognitive retraining]
  broader: [Neurological rehabilitation]
- name: Fluency disorders
  description: Assessing and treating stuttering.
  aliases: [stuttering]
  broader: [Speech-language pathology]
- name: Voice disorders
  description: Assessing and treating problems of the voice.
  aliases: [voice therapy]
  broader: [Speech-language pathology]
- name: Motor speech disorders
  description: Speech problems caused by nerve damage.
  aliases: [dysarthria, apraxia of speech]
  broader: [Speech-language pathology]
- name: Hearing aid fitting
  description: Choosing and adjusting hearing devices.
  aliases: [hearing aids, cochlear implants, hearing instruments, hearing aid amplification]
  broader: [Audiology]
- name: Dental laboratory technology
  description: Making crowns, bridges and dentures.
  aliases: [dental ceramics]
  roles: [dental technician]
  broader: [Dentistry]
- name: Preventive dentistry
  description: Stopping tooth decay before it starts.
  aliases: [dental sealants, fluoride treatments, oral health education, dental health education]
  broader: [Dental hygiene]
- name: Dental practice software
  description: Software for dental charts and bookings.
  kind: tool
  aliases: [Dentrix, Eaglesoft, Open Dental]
  broader: [Dental office administration]
- name: Automated medication dispensing
  description: Using the cabinets that store and track a ward's drugs.
  kind: tool
  aliases: [Pyxis, Omnicell, automated dispensing cabinets]
  broader: [Medication dispensing]
- name: Health coaching
  description: Helping a person to change health habits.
  aliases: [wellness coaching]
  roles: [health coach]
  broader: [Health promotion]
- name: Weight management
  description: Preventing and treating obesity.
  aliases: [obesity prevention, weight loss counseling]
  in_context: [childhood obesity]
  broader: [Nutrition]
- name: Doula support
  description: Giving non-medical support through birth.
  aliases: [childbirth education]
  roles: [doula]
  broader: [Maternal and child health]
- name: Midwifery
  description: Caring for women through normal pregnancy and birth.
  aliases: [nurse-midwifery]
  roles: [midwife, nurse midwife]
  broader: [Health care practice]
  requires: [Anatomy, Physiology]
- name: Clinical medical assisting
  description: Rooming patients, vital signs, injections and assisting with examinations in a medical office.
  aliases: [medical assisting clinical procedures, clinical procedures for medical assistants, medical office clinical procedures, back office medical assisting, examination room procedures]
  broader: [Medical assisting]
- name: Medical office laboratory procedures
  description: Collecting specimens and running CLIA-waived tests in a physician's office.
  aliases: [medical assisting laboratory procedures, laboratory procedures for medical assistants, physician office laboratory]
  broader: [Medical assisting]
- name: Patient care in imaging
  description: Patient assessment, transfers, infection control and contrast reactions in radiology.
  aliases: [patient care in radiography, radiographic patient care, patient care in radiologic sciences, patient care in radiologic technology, patient care in medical imaging, patient care in sonography]
  broader: [Medical imaging]
- name: Radiation physics
  description: X-ray production, atomic structure and the interaction of radiation with matter.
  aliases: [radiographic physics, radiologic physics, x-ray physics, physics of radiography]
  broader: [Medical imaging]
- name: Digital radiography
  description: Digital image receptors, image acquisition, processing and display.
  aliases: [digital image acquisition and display, computed radiography, digital radiographic imaging]
  broader: [Radiography]
  requires: [Radiographic exposure]
- name: Radiographic pathology
  description: How diseases and injuries appear on medical images.
  aliases: [radiologic pathology, imaging pathology, pathology for radiographers]
  broader: [Medical imaging]
  requires: [Anatomy and physiology]
- name: Radiographic image analysis
  description: Critiquing radiographs for positioning, exposure and artifacts.
  aliases: [radiographic image evaluation, radiographic critique, film critique for radiographers, radiographic image critique]
  broader: [Radiography]
  requires: [Radiographic positioning]
- name: Radiographic equipment
  description: X-ray circuits, tubes, fluoroscopic units and their quality control.
  aliases: [radiographic imaging equipment, radiographic quality control, radiographic quality assurance]
  broader: [Radiography]
- name: Clinical radiography
  description: Supervised performance of radiographic examinations in a hospital or clinic.
  aliases: [radiography clinical education, radiography practicum, radiographic clinical practice, radiologic technology clinical]
  broader: [Radiography]
  requires: [Radiographic positioning]
- name: MRI physics
  description: Magnetism, pulse sequences, image weighting and artifacts in magnetic resonance.
  aliases: [MRI physical principles, MRI instrumentation, magnetic resonance physics]
  broader: [Magnetic resonance imaging]
- name: MRI safety
  description: Screening patients and implants and controlling magnetic field hazards.
  aliases: [MR safety, magnetic resonance safety]
  broader: [Magnetic resonance imaging]
- name: Ultrasound physics
  description: Sound waves, transducers, Doppler, artifacts and instrumentation in sonography.
  aliases: [sonographic physics, sonography principles and instrumentation, ultrasound instrumentation, sonography physics, acoustic physics for sonography]
  broader: [Sonography]
- name: Abdominal sonography
  description: Scanning the liver, gallbladder, pancreas, kidneys and spleen for normal anatomy and pathology.
  aliases: [abdominal ultrasound, abdomen sonography]
  broader: [Sonography]
  requires: [Anatomy and physiology]
- name: Small parts sonography
  description: Scanning the thyroid, breast, scrotum and other superficial structures.
  aliases: [superficial structures sonography, small parts ultrasound, breast sonography]
  broader: [Sonography]
- name: Radiopharmacy
  description: Preparing, testing and dosing radiopharmaceuticals.
  aliases: [radiopharmaceuticals, nuclear pharmacy, radiopharmacology]
  broader: [Nuclear medicine]
- name: Nuclear medicine instrumentation
  description: Gamma cameras, PET scanners, detectors and their quality control.
  aliases: [gamma cameras]
  broader: [Nuclear medicine]
- name: Radiation therapy physics
  description: Linear accelerators, photon and electron beams and dose measurement.
  aliases: [radiotherapy physics, radiation oncology physics]
  broader: [Radiation therapy]
  requires: [Radiation physics]
- name: Respiratory care pharmacology
  description: Bronchodilators, steroids, mucolytics and other cardiopulmonary drugs.
  aliases: [respiratory pharmacology, cardiopulmonary pharmacology, pharmacology for respiratory care]
  broader: [Respiratory therapy]
- name: Neonatal and pediatric respiratory care
  description: Assessing and ventilating newborns and children with lung disease.
  aliases: [pediatric respiratory care, neonatal respiratory care, perinatal and pediatric respiratory care, neonatal/pediatric respiratory care]
  broader: [Respiratory therapy]
- name: Cardiopulmonary assessment
  description: Breath sounds, chest films and laboratory data in respiratory care.
  aliases: [respiratory care assessment, respiratory patient assessment]
  broader: [Respiratory therapy]
- name: Respiratory care procedures
  description: Equipment and technique for medical gas, humidity, lung expansion and airway clearance therapy.
  aliases: [respiratory therapeutics, respiratory care equipment, respiratory therapy procedures, fundamentals of respiratory care, fundamentals of respiratory therapy]
  broader: [Respiratory therapy]
- name: Surgical specialty procedures
  description: The scrub's steps in general, gynecologic, orthopedic and other operations.
  aliases: [specialty surgical procedures, surgical procedures for the surgical technologist]
  in_context: [surgical specialties]
  broader: [Surgical technology]
- name: Surgical pharmacology
  description: Drugs, solutions and anesthetic agents handled in the operating room.
  aliases: [pharmacology for surgical technology, pharmacology for the surgical technologist, perioperative pharmacology]
  broader: [Surgical technology]
- name: Emergency medical technician training
  description: Assessment and basic prehospital care of medical and trauma patients.
  aliases: [EMT basic, EMT training, emergency medical responder]
  in_context: [emergency medical technician, EMT]
  broader: [Emergency medical care]
- name: Paramedic practice
  description: The paramedic's role, patient assessment and advanced prehospital care.
  aliases: [paramedicine, paramedic theory, paramedic fundamentals, advanced prehospital care, paramedic preparatory]
  broader: [Emergency medical care]
  requires: [Emergency medical technician training]
- name: Prehospital cardiology
  description: Rhythm recognition, 12-lead interpretation and field treatment of cardiac emergencies.
  aliases: [paramedic cardiology]
  in_context: [cardiac emergencies, cardiovascular emergencies]
  broader: [Emergency medical care]
- name: Prehospital pharmacology
  description: Emergency drugs, dose calculation and administration routes for paramedics.
  aliases: [paramedic pharmacology, emergency pharmacology, EMS pharmacology]
  broader: [Emergency medical care]
- name: Prehospital medical emergencies
  description: Field care of respiratory, neurologic, endocrine and toxic emergencies.
  aliases: [paramedic medical emergencies, EMS medical emergencies]
  broader: [Emergency medical care]
- name: Prehospital trauma care
  description: Field care of bleeding, shock, burns and head, chest and spinal injury.
  aliases: [paramedic trauma, PHTLS]
  in_context: [trauma emergencies, traumatic emergencies]
  broader: [Emergency medical care]
- name: Prehospital care of special populations
  description: Field care of obstetric, newborn, pediatric and geriatric patients.
  aliases: [EMS special populations, paramedic special populations]
  broader: [Emergency medical care]
- name: Clinical dental hygiene
  description: Assessing patients and removing deposits with hand and ultrasonic instruments.
  aliases: [preclinical dental hygiene, dental hygiene clinic, dental hygiene theory, periodontal instrumentation, dental hygiene practice]
  broader: [Dental hygiene]
- name: Head and neck anatomy
  description: Bones, muscles, nerves and vessels of the head and neck for dental practice.
  aliases: [orofacial anatomy]
  broader: [Dentistry, Anatomy]
- name: Oral histology and embryology
  description: Development and microscopic structure of teeth and oral tissues.
  aliases: [oral histology, oral embryology, dental histology, dental embryology]
  broader: [Dentistry]
- name: Dental pharmacology
  description: Drugs used in dentistry and their effect on oral care.
  aliases: [pharmacology for dental hygiene, pharmacology for the dental hygienist, dental hygiene pharmacology]
  broader: [Dentistry, Pharmacology]
- name: Dental local anesthesia
  description: Local anesthetic injections and nitrous oxide sedation for dental pain control.
  aliases: [dental anesthesia, dental pain management, nitrous oxide sedation]
  in_context: [local anesthesia]
  broader: [Dentistry]
  requires: [Head and neck anatomy]
- name: Community dental health
  description: Planning and evaluating oral health programs for populations.
  aliases: [dental public health, community oral health, community dentistry]
  broader: [Dentistry]
- name: Dental office emergencies
  description: Preventing and managing medical emergencies in the dental chair.
  aliases: [medical emergencies in the dental office, dental emergencies, medical and dental emergencies]
  broader: [Dentistry]
- name: Dental infection control
  description: Sterilization, disinfection and hazard management in a dental office.
  aliases: [infection control in dentistry, infection control for dental assistants]
  broader: [Dentistry, Infection control]
- name: Dental specialties
  description: Assisting in endodontic, orthodontic, pediatric and oral surgery procedures.
  aliases: [dental specialty procedures, expanded functions dental assisting, advanced chairside assisting]
  broader: [Dental assisting]
- name: Dental ethics and law
  description: Practice acts, ethics and professional duties of the dental team.
  aliases: [dental ethics, dental jurisprudence, dental hygiene ethics]
  broader: [Dentistry]
- name: Physical therapist assistant procedures
  description: Positioning, transfers, gait training and documentation under a physical therapist's plan.
  aliases: [physical therapist assisting, physical therapy procedures, PTA patient care skills, fundamentals of physical therapy, physical therapy techniques]
  broader: [Physical therapy]
- name: Pediatric rehabilitation
  description: Therapy for children with developmental and movement disorders.
  aliases: [pediatric physical therapy]
  broader: [Physical therapy]
- name: Geriatric rehabilitation
  description: Therapy that keeps older adults mobile and independent.
  aliases: [geriatric physical therapy, geriatric occupational therapy, occupational therapy with older adults]
  broader: [Allied health]
- name: Activity analysis
  description: Analyzing, grading and adapting occupations for use in therapy.
  aliases: [occupational analysis in therapy, therapeutic media, analysis of occupation, therapeutic use of occupation]
  in_context: [Activity analysis]
  broader: [Occupational therapy]
- name: Occupational therapy theory
  description: Occupational science, models of practice and the practice framework.
  aliases: [occupational science, foundations of occupational therapy, occupational therapy foundations]
  broader: [Occupational therapy]
- name: Occupational therapy in physical dysfunction
  description: Restoring daily occupations after neurologic and orthopedic conditions.
  aliases: [physical dysfunction, physical disabilities in occupational therapy, adult occupational therapy]
  broader: [Occupational therapy]
- name: Occupational therapy in mental health
  description: Individual and group occupation-based intervention for psychosocial conditions.
  aliases: [psychosocial occupational therapy, psychosocial dysfunction, mental health occupational therapy]
  broader: [Occupational therapy]
- name: Pediatric occupational therapy
  description: Supporting children's play, school and self-care occupations.
  aliases: [occupational therapy with children, occupational therapy in pediatrics]
  broader: [Occupational therapy]
- name: Anatomy of speech and hearing
  description: Structures of respiration, phonation, articulation and hearing.
  aliases: [anatomy and physiology of speech and hearing, anatomy and physiology of the speech mechanism, speech mechanism, speech anatomy]
  broader: [Speech-language pathology]
- name: Communication disorders
  description: A survey of speech, language and hearing disorders across the lifespan.
  aliases: [communicative disorders, communication sciences and disorders]
  broader: [Speech-language pathology]
- name: Clinical methods in speech-language pathology
  description: Observation, assessment, therapy planning and documentation for communication disorders.
  aliases: [clinical methods in communication disorders, speech-language pathology assisting, diagnostic methods in speech-language pathology]
  broader: [Speech-language pathology]
  requires: [Communication disorders]
- name: Aphasia
  description: Assessing and treating acquired language disorders in adults.
  aliases: [adult language disorders, neurogenic communication disorders]
  broader: [Speech-language pathology]
- name: Hearing science
  description: Acoustics, the auditory system and how sound is perceived.
  aliases: [anatomy and physiology of hearing]
  broader: [Audiology]
- name: Audiologic assessment
  description: Pure-tone, speech, immittance and electrophysiologic tests of hearing.
  aliases: [audiometry, diagnostic audiology, hearing assessment]
  broader: [Audiology]
- name: Pediatric audiology
  description: Screening, testing and managing hearing loss in infants and children.
  aliases: [educational audiology]
  broader: [Audiology]
- name: Art therapy
  description: Theory and methods of using art making in assessment and psychotherapy.
  aliases: [art psychotherapy]
  broader: [Creative arts therapy]
- name: Music therapy
  description: Theory and methods of using music for clinical goals.
  aliases: [clinical musicianship]
  broader: [Creative arts therapy]
- name: Psychology of music
  description: How people perceive, learn and respond to music.
  aliases: [music psychology]
  broader: [Psychology]
- name: Therapeutic recreation programming
  description: Assessing clients and planning, facilitating and evaluating recreation interventions.
  aliases: [therapeutic recreation assessment, recreational therapy interventions, therapeutic recreation techniques, leisure education]
  broader: [Recreational therapy]
- name: Athletic injury evaluation
  description: Orthopedic examination of upper and lower extremity, head and spine injuries.
  aliases: [upper extremity evaluation, lower extremity evaluation, orthopedic assessment, assessment of athletic injuries]
  broader: [Athletic training]
  requires: [Musculoskeletal anatomy]
- name: Clinical exercise physiology
  description: Exercise testing and training for people with cardiac, pulmonary and metabolic disease.
  aliases: [exercise for special populations, exercise and chronic disease, clinical exercise testing]
  broader: [Exercise physiology]
- name: Deep tissue massage
  description: Neuromuscular, trigger point and sports techniques for specific complaints.
  aliases: [sports massage, clinical massage, neuromuscular therapy, trigger point therapy]
  broader: [Massage therapy]
- name: Massage business and ethics
  description: Boundaries, licensing law and running a massage practice.
  aliases: [massage ethics, massage business practices, business of massage]
  broader: [Massage therapy]
- name: Pathology for massage
  description: Conditions, indications and contraindications for bodywork.
  aliases: [massage pathology, pathology for massage therapists]
  broader: [Massage therapy]
- name: EEG technology
  description: Electroencephalography in the clinic, from placing electrodes to recognizing brain wave patterns.
  aliases: [electroneurodiagnostics, clinical electroencephalography, EEG instrumentation]
  broader: [Neurodiagnostic testing]
- name: Polysomnography
  description: Recording and scoring sleep stages and breathing events.
  aliases: [sleep studies, sleep scoring, polysomnographic technology, sleep technology]
  broader: [Sleep medicine]
- name: Ophthalmic lens fabrication
  description: Surfacing, edging, mounting and verifying eyeglass lenses.
  aliases: [optical finishing, ophthalmic fabrication, ophthalmic laboratory]
  broader: [Optical dispensing]
