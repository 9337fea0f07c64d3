field: Allied health
origin: model-written
careers:
- name: Medical Assistant
  aliases: [certified medical assistant, clinical medical assistant, registered medical assistant, ccma, clinical assistant, back office medical assistant]
  description: Rooms patients, takes vital signs, gives injections and keeps records in a clinic.
  soc: ["31-9092"]
  cip: ["51.0801"]
  study_fields: [Medical Assisting, Medical Assistant]
  education: certificate
  interests: SCR
  keywords: [clinic, doctor's office, patients, shots, medical field, scrubs]
  core: [Clinical medical assisting, Medical office administration, Medical office laboratory procedures, Medical assisting, Medical terminology, Anatomy and physiology, Pharmacology, Phlebotomy, Electrocardiography, Medical billing, Electronic health records, Medical ethics, Pathophysiology, Basic life support]
- name: Physical Therapist
  aliases: [physiotherapist, dpt, doctor of physical therapy, outpatient physical therapist, sports physical therapist]
  description: Helps people regain movement and manage pain after injury or illness.
  soc: ["29-1123"]
  cip: ["51.2308", "51.1109"]
  study_fields: [Physical Therapy, Kinesiology, Exercise Science]
  education: professional
  degree: Doctor of Physical Therapy (DPT)
  license: physical therapist license
  interests: SIR
  keywords: [rehab, injuries, sports, pre pt, movement, pt, pt school, physio, recover from injuries]
  core: [Orthopedic rehabilitation, Neurological rehabilitation, Therapeutic exercise, Functional assessment, Musculoskeletal anatomy, Biomechanics, Cardiopulmonary rehabilitation, Manual therapy, Therapeutic modalities, Pediatric rehabilitation, Geriatric rehabilitation, Neuroanatomy, Exercise physiology, Motor learning, Pathophysiology, Pharmacology, Prosthetics and orthotics, Evidence-based practice]
  preparation: [Anatomy and physiology, General biology, General chemistry, General physics, Exercise physiology, Biomechanics, Statistics, Psychology, Lifespan development]
- name: Physical Therapist Assistant
  aliases: [pta, physical therapy assistant, licensed physical therapist assistant, physiotherapy assistant]
  description: Guides patients through exercises and treatments that a physical therapist has planned.
  soc: ["31-2021"]
  cip: ["51.0806"]
  study_fields: [Physical Therapist Assistant]
  education: associate
  license: physical therapist assistant license
  interests: SRI
  keywords: [rehab, exercise, injuries]
  core: [Physical therapist assistant procedures, Therapeutic exercise, Therapeutic modalities, Musculoskeletal anatomy, Orthopedic rehabilitation, Neurological rehabilitation, Range of motion assessment, Gait and balance training, Pathophysiology, Cardiopulmonary rehabilitation, Anatomy and physiology, Medical terminology, Lifespan development]
- name: Rehabilitation Aide
  aliases: [physical therapy aide, physical therapist aide, occupational therapy aide, rehab aide, rehab technician, physical therapy technician]
  description: Prepares equipment and helps patients in a physical or occupational therapy clinic.
  soc: ["31-2022", "31-2012"]
  cip: ["51.2605", "51.2604"]
  study_fields: [Physical Therapy Aide, Rehabilitation Aide]
  education: high-school
  interests: SRC
  keywords: [rehab, clinic, exercise]
  core: [Physical therapy, Safe patient handling, Therapeutic exercise, Occupational therapy, Medical terminology, Anatomy and physiology, Basic life support]
- name: Occupational Therapist
  aliases: [otr, otr/l, registered occupational therapist, pediatric occupational therapist, hand therapist]
  description: Helps people with injuries or disabilities do the everyday activities that matter to them.
  soc: ["29-1122"]
  cip: ["51.2306", "51.1107"]
  study_fields: [Occupational Therapy, Health Sciences, Kinesiology]
  education: master
  degree: Master of Occupational Therapy (MOT) or Occupational Therapy Doctorate (OTD)
  license: occupational therapist license
  interests: SIR
  keywords: [rehab, disabilities, kids, daily living, pre ot, ot, ot school]
  core: [Occupational therapy theory, Activity analysis, Occupational therapy in physical dysfunction, Pediatric occupational therapy, Occupational therapy in mental health, Geriatric rehabilitation, Functional assessment, Musculoskeletal anatomy, Neuroanatomy, Neurological rehabilitation, Hand therapy, Assistive technology, Pathophysiology, Evidence-based practice]
  preparation: [Anatomy and physiology, Psychology, Lifespan development, Psychopathology, Statistics, Sociology, Medical terminology, Biomechanics]
- name: Occupational Therapy Assistant
  aliases: [cota, certified occupational therapy assistant, occupational therapist assistant, cota/l]
  description: Carries out treatment plans that help people relearn daily activities.
  soc: ["31-2011"]
  cip: ["51.0803"]
  study_fields: [Occupational Therapy Assistant]
  education: associate
  license: occupational therapy assistant license
  interests: SRC
  keywords: [rehab, disabilities, daily living]
  core: [Occupational therapy, Activity analysis, Occupational therapy in physical dysfunction, Occupational therapy in mental health, Pediatric occupational therapy, Geriatric rehabilitation, Musculoskeletal anatomy, Adaptive equipment, Pathophysiology, Anatomy and physiology, Lifespan development, Psychology, Medical terminology]
- name: Speech-Language Pathologist
  aliases: [slp, speech therapist, speech pathologist, speech and language pathologist, ccc-slp, speech and language therapist]
  description: Assesses and treats speech, language, voice and swallowing disorders.
  soc: ["29-1127"]
  cip: ["51.0203", "51.0204", "51.0201"]
  study_fields: [Speech-Language Pathology, Communication Sciences and Disorders, Speech and Hearing Science]
  education: master
  license: speech-language pathology license
  interests: SIA
  keywords: [speech, kids, stuttering, talking, language, speech therapy]
  core: [Language disorders, Speech sound disorders, Aphasia, Swallowing disorders, Motor speech disorders, Voice disorders, Fluency disorders, Clinical methods in speech-language pathology, Augmentative and alternative communication, Aural rehabilitation, Speech science, Anatomy of speech and hearing, Phonetics, Language development, Audiology, Neuroanatomy]
  preparation: [Communication disorders, Phonetics, Anatomy of speech and hearing, Language development, Speech science, Audiology, Aural rehabilitation, Statistics, Psychology, General biology, General physics]
- name: Speech-Language Pathology Assistant
  aliases: [slpa, speech therapy assistant, speech assistant, slp assistant, speech-language pathologist assistant]
  description: Runs therapy activities under a speech-language pathologist.
  soc: ["31-9099.01"]
  cip: ["51.0816", "51.0201"]
  study_fields: [Speech-Language Pathology Assistant, Communication Sciences and Disorders]
  education: associate
  license: speech-language pathology assistant license or registration
  interests: SCA
  keywords: [speech, kids, schools]
  core: [Communication disorders, Clinical methods in speech-language pathology, Phonetics, Language development, Speech sound disorders, Language disorders, Anatomy of speech and hearing, Augmentative and alternative communication, Aural rehabilitation, Child development, Special education, Psychology]
- name: Audiologist
  aliases: [clinical audiologist, doctor of audiology, pediatric audiologist, educational audiologist]
  description: Diagnoses and treats hearing and balance disorders.
  soc: ["29-1181"]
  cip: ["51.0202", "51.0204", "51.0201"]
  study_fields: [Audiology, Communication Sciences and Disorders, Speech and Hearing Science]
  education: professional
  degree: Doctor of Audiology (AuD)
  license: audiology license
  interests: ISC
  keywords: [hearing, ears, deafness, balance]
  core: [Audiologic assessment, Hearing science, Hearing aid fitting, Aural rehabilitation, Pediatric audiology, Vestibular rehabilitation, Auditory perception, Anatomy of speech and hearing, Hearing conservation, Neuroanatomy, Speech science, Counseling skills, Evidence-based practice]
  preparation: [Audiology, Communication disorders, Anatomy of speech and hearing, Speech science, Phonetics, Language development, General physics, General biology, Statistics]
- name: Hearing Aid Specialist
  aliases: [hearing instrument specialist, hearing aid dispenser, audiology assistant, hearing care specialist]
  description: Tests hearing and fits and services hearing aids.
  soc: ["29-2092"]
  cip: ["51.0918"]
  study_fields: [Hearing Instrument Science]
  education: apprenticeship
  license: hearing aid dispenser license
  interests: SCR
  keywords: [hearing, ears, seniors]
  core: [Hearing aid fitting, Audiologic assessment, Hearing science, Audiology, Aural rehabilitation, Anatomy of speech and hearing]
- name: Radiologic Technologist
  aliases: [radiographer, x-ray technician, x-ray tech, x-ray technologist, radiology technologist, radiology technician, rad tech, radiologic technician, ct technologist, ct tech, mammographer, mammography technologist, imaging technologist]
  description: Positions patients and takes X-ray and CT images for diagnosis.
  soc: ["29-2034"]
  cip: ["51.0911"]
  study_fields: [Radiography, Radiologic Technology, Radiologic Sciences, Medical Imaging]
  education: associate
  license: radiologic technologist license, usually based on ARRT certification
  interests: RSC
  keywords: [x-rays, imaging, hospital, bones, radiology, xray, take x-rays]
  core: [Radiographic positioning, Radiographic exposure, Radiation physics, Patient care in imaging, Radiobiology, Clinical radiography, Digital radiography, Radiographic pathology, Radiographic image analysis, Radiographic equipment, Radiography, Radiation safety, Sectional anatomy, Computed tomography, Anatomy and physiology, Medical terminology]
- name: MRI Technologist
  aliases: [magnetic resonance imaging technologist, mri tech, mri technician, mr technologist]
  description: Runs magnetic resonance scanners to make diagnostic images.
  soc: ["29-2035"]
  cip: ["51.0920", "51.0911"]
  study_fields: [Magnetic Resonance Imaging, Radiologic Technology, Medical Imaging]
  education: associate
  interests: RCI
  keywords: [scans, imaging, hospital]
  core: [Magnetic resonance imaging, MRI physics, MRI safety, Sectional anatomy, Patient care in imaging, Radiographic pathology, Contrast administration, Medical imaging, Anatomy and physiology, Medical terminology, Medical ethics, General physics]
- name: Diagnostic Medical Sonographer
  aliases: [sonographer, ultrasound technologist, ultrasound technician, ultrasound tech, ultrasonographer]
  description: Uses ultrasound to image organs, blood vessels and pregnancies.
  soc: ["29-2032"]
  cip: ["51.0910"]
  study_fields: [Diagnostic Medical Sonography, Sonography, Ultrasound]
  education: associate
  interests: RSI
  keywords: [ultrasound, pregnancy, imaging, babies, sonogram, sonography]
  core: [Abdominal sonography, Obstetric sonography, Ultrasound physics, Sonography, Vascular sonography, Small parts sonography, Sectional anatomy, Patient care in imaging, Pathophysiology, Anatomy and physiology, Medical terminology, General physics]
- name: Cardiovascular Technologist
  aliases: [cardiovascular technician, cath lab technologist, cath lab tech, cardiac sonographer, echocardiographer, echo technologist, vascular technologist, vascular sonographer]
  description: Images and tests the heart and blood vessels and assists in cardiac procedures.
  soc: ["29-2031"]
  cip: ["51.0901", "51.0915"]
  study_fields: [Cardiovascular Technology, Echocardiography, Cardiac Sonography]
  education: associate
  interests: RIS
  keywords: [heart, ultrasound, hospital]
  core: [Cardiovascular physiology, Echocardiography, Cardiac catheterization, Electrocardiography, Vascular sonography, Hemodynamic monitoring, Cardiology, Ultrasound physics, Cardiac stress testing, Cardiac electrophysiology, Pharmacology, Anatomy and physiology, Medical terminology]
- name: EKG Technician
  aliases: [ecg technician, ekg tech, telemetry technician, cardiac monitor technician, monitor technician, electrocardiograph technician]
  description: Records and monitors patients' heart rhythms.
  soc: ["29-2031"]
  cip: ["51.0902"]
  study_fields: [Electrocardiography, EKG Technician]
  education: certificate
  interests: RCS
  keywords: [heart, monitors, hospital]
  core: [Electrocardiography, Cardiac monitoring, Cardiac stress testing, Cardiovascular physiology, Medical terminology, Anatomy and physiology, Basic life support]
- name: Nuclear Medicine Technologist
  aliases: [nuclear medicine technician, nuclear medicine tech, pet technologist, pet/ct technologist]
  description: Gives radioactive tracers and scans patients to show how organs work.
  soc: ["29-2033"]
  cip: ["51.0905"]
  study_fields: [Nuclear Medicine Technology]
  education: associate
  license: nuclear medicine technologist license
  interests: RIC
  keywords: [scans, radiation, imaging]
  core: [Nuclear medicine, Radiopharmacy, Nuclear medicine instrumentation, Radiation physics, Radiation safety, Radiobiology, Patient care in imaging, Computed tomography, Sectional anatomy, Anatomy and physiology, General chemistry, General physics, Medical terminology]
- name: Radiation Therapist
  aliases: [radiation therapy technologist, radiotherapist, therapeutic radiographer, proton therapist]
  description: Delivers prescribed radiation treatments to people with cancer.
  soc: ["29-1124"]
  cip: ["51.0907"]
  study_fields: [Radiation Therapy, Radiologic Sciences]
  education: associate
  license: radiation therapy license, usually based on ARRT certification
  interests: SRC
  keywords: [cancer, radiation, hospital]
  core: [Radiation therapy, Radiation therapy physics, Oncology, Medical dosimetry, Radiobiology, Radiation safety, Radiation physics, Sectional anatomy, Patient care in imaging, Computed tomography, Pathophysiology, Anatomy and physiology, Medical terminology]
- name: Medical Dosimetrist
  aliases: [dosimetrist, certified medical dosimetrist, radiation dosimetrist, radiation treatment planner]
  description: Designs radiation treatment plans that target tumors and spare healthy tissue.
  soc: ["29-2036"]
  cip: ["51.0907"]
  study_fields: [Medical Dosimetry, Radiation Therapy]
  education: bachelor
  interests: IRC
  keywords: [cancer, radiation, physics]
  core: [Medical dosimetry, Radiation therapy physics, Radiation therapy, Oncology, Sectional anatomy, Radiobiology, Radiation safety, Radiation physics, Computed tomography, Medical imaging, Anatomy and physiology, General physics, Calculus]
- name: Respiratory Therapist
  aliases: [rrt, registered respiratory therapist, respiratory care practitioner, certified respiratory therapist, pulmonary function technologist]
  description: Treats breathing problems and manages ventilators.
  soc: ["29-1126"]
  cip: ["51.0908"]
  study_fields: [Respiratory Care, Respiratory Therapy]
  education: associate
  license: respiratory care license
  interests: SRI
  keywords: [lungs, breathing, asthma, hospital]
  core: [Respiratory care procedures, Mechanical ventilation, Respiratory physiology, Pulmonology, Respiratory care pharmacology, Cardiopulmonary assessment, Neonatal and pediatric respiratory care, Pulmonary function testing, Respiratory therapy, Critical care, Airway management, Arterial blood gas analysis, Cardiopulmonary rehabilitation, Anatomy and physiology, Microbiology, Medical terminology]
- name: Dental Hygienist
  aliases: [rdh, registered dental hygienist, oral hygienist, licensed dental hygienist]
  description: Cleans teeth, screens for oral disease and teaches preventive care.
  soc: ["29-1292"]
  cip: ["51.0602"]
  study_fields: [Dental Hygiene]
  education: associate
  license: dental hygiene license
  interests: SRC
  keywords: [teeth, cleanings, dental office, clean teeth]
  core: [Clinical dental hygiene, Periodontics, Dental radiography, Dental anatomy, Oral pathology, Head and neck anatomy, Oral histology and embryology, Dental pharmacology, Dental materials, Community dental health, Dental local anesthesia, Preventive dentistry, Dental ethics and law, Dental office emergencies, Anatomy and physiology, Microbiology, Nutrition, General chemistry]
- name: Dental Assistant
  aliases: [registered dental assistant, certified dental assistant, orthodontic assistant, expanded functions dental assistant, oral surgery assistant]
  description: Assists the dentist at the chair, takes X-rays and sterilizes instruments.
  soc: ["31-9091"]
  cip: ["51.0601"]
  study_fields: [Dental Assisting]
  education: certificate
  license: permit or registration to take X-rays or perform expanded duties
  interests: CRS
  keywords: [teeth, dental office, braces]
  core: [Dental assisting, Dental radiography, Dental materials, Dental anatomy, Dental infection control, Dental specialties, Dental office administration, Preventive dentistry, Dental office emergencies, Oral pathology, Dental ethics and law, Basic life support]
- name: Surgical Technologist
  aliases: [surgical tech, surgical technician, scrub tech, operating room technician, certified surgical technologist, surgical assistant, surgical first assistant]
  description: Sets up the sterile field and passes instruments during operations.
  soc: ["29-2055", "29-9093"]
  cip: ["51.0909"]
  study_fields: [Surgical Technology]
  education: associate
  interests: RSC
  keywords: [surgery, operating room, hospital]
  core: [Surgical technology, Surgical specialty procedures, Surgical instrumentation, Aseptic technique, Surgical pharmacology, Sterile processing, Anatomy and physiology, Microbiology, Medical terminology, Pathophysiology, Medical ethics, Basic life support]
- name: Sterile Processing Technician
  aliases: [sterile processing tech, central sterile technician, central service technician, medical equipment preparer, sterilization technician, endoscopy technician]
  description: Cleans, assembles and sterilizes surgical instruments and scopes.
  soc: ["31-9093", "31-9099.02"]
  cip: ["51.1012"]
  study_fields: [Sterile Processing, Central Service Technology]
  education: certificate
  interests: RC
  keywords: [instruments, hospital, surgery]
  core: [Sterile processing, Surgical instrumentation, Infection control, Aseptic technique, Medical terminology, Microbiology, Anatomy and physiology]
- name: Medical Laboratory Scientist
  aliases: [clinical laboratory scientist, medical technologist, medical laboratory technologist, clinical laboratory technologist, blood bank technologist, medical lab scientist]
  description: Runs and validates complex tests on blood and other specimens.
  soc: ["29-2011"]
  cip: ["51.1005"]
  study_fields: [Medical Laboratory Science, Clinical Laboratory Science, Medical Technology]
  education: bachelor
  interests: IRC
  keywords: [lab, blood, microscope, hospital]
  core: [Clinical chemistry, Hematology, Medical microbiology, Blood banking, Serology, Molecular diagnostics, Urinalysis, Coagulation testing, Parasitology, Laboratory management, Medical laboratory science, Immunology, Biochemistry, Microbiology, Genetics, Anatomy and physiology, General chemistry, Organic chemistry, Statistics]
- name: Medical Laboratory Technician
  aliases: [mlt, medical lab technician, clinical laboratory technician, clinical lab technician, medical lab tech]
  description: Performs routine tests on blood and body fluids.
  soc: ["29-2012"]
  cip: ["51.1004"]
  study_fields: [Medical Laboratory Technology, Medical Laboratory Technician]
  education: associate
  interests: RIC
  keywords: [lab, blood, microscope]
  core: [Medical laboratory science, Hematology, Clinical chemistry, Urinalysis, Phlebotomy, Medical microbiology, Blood banking, Serology, Coagulation testing, Parasitology, Anatomy and physiology, General chemistry, Medical terminology]
- name: Histotechnologist
  aliases: [histology technician, histotechnician, histology technologist, histotech]
  description: Cuts and stains tissue samples for pathologists to examine.
  soc: ["29-2011.04", "29-2012.01"]
  cip: ["51.1007", "51.1008"]
  study_fields: [Histotechnology, Histologic Technology]
  education: associate
  interests: RIC
  keywords: [lab, tissue, microscope, biopsy]
  core: [Histotechnology, Histology, Immunohistochemistry, Microscopy, Medical laboratory science, Pathology, Laboratory safety, Anatomy and physiology, General chemistry, General biology, Microbiology, Medical terminology]
- name: Cytotechnologist
  aliases: [cytologist, cytogenetic technologist, cytology technologist, cytogenetics technologist]
  description: Examines cells and chromosomes under the microscope for cancer and genetic disease.
  soc: ["29-2011.02", "29-2011.01"]
  cip: ["51.1002", "51.1010"]
  study_fields: [Cytotechnology, Cytogenetic Technology, Medical Laboratory Science]
  education: bachelor
  interests: IRC
  keywords: [lab, cells, cancer, microscope]
  core: [Cytotechnology, Cytogenetics, Histology, Pathology, Molecular diagnostics, Microscopy, Cell biology, Human genetics, Cancer biology, Laboratory management, Anatomy and physiology, Microbiology, General chemistry, Statistics]
- name: Phlebotomist
  aliases: [phlebotomy technician, phlebotomy tech, certified phlebotomist, specimen processor, mobile phlebotomist]
  description: Draws blood and prepares specimens for testing.
  soc: ["31-9097"]
  cip: ["51.1009"]
  study_fields: [Phlebotomy]
  education: certificate
  interests: CRS
  keywords: [blood, needles, lab, draw blood, take blood, blood tests]
  core: [Phlebotomy, Specimen collection, Medical terminology, Infection control, Anatomy and physiology, Basic life support]
- name: Emergency Medical Technician
  aliases: [emt, emt basic, advanced emt, ambulance technician, emergency room technician, emergency department technician]
  description: Gives basic emergency care and takes patients to the hospital.
  soc: ["29-2042"]
  cip: ["51.0904", "51.0810"]
  study_fields: [Emergency Medical Services, Emergency Medical Technology]
  education: certificate
  license: state EMT license or certification
  interests: SRI
  keywords: [ambulance, '911', first responder, emergencies, save lives, ems]
  core: [Emergency medical technician training, Emergency medical care, Basic life support, Ambulance operations, Prehospital trauma care, Medical terminology, Anatomy and physiology]
- name: Paramedic
  aliases: [emt-p, emt paramedic, flight paramedic, critical care paramedic, medic]
  description: Gives advanced emergency care, including drugs and airway procedures, outside the hospital.
  soc: ["29-2043"]
  cip: ["51.0904"]
  study_fields: [Paramedic, Emergency Medical Services, Paramedicine]
  education: certificate
  license: state paramedic license
  interests: SRI
  keywords: [ambulance, '911', first responder, trauma]
  core: [Paramedic practice, Prehospital cardiology, Prehospital pharmacology, Prehospital medical emergencies, Prehospital trauma care, Airway management, Prehospital care of special populations, Ambulance operations, Emergency medical technician training, Advanced cardiac life support, Pediatric advanced life support, Anatomy and physiology, Medical terminology]
- name: Veterinary Technician
  aliases: [vet tech, veterinary technologist, veterinary nurse, registered veterinary technician, licensed veterinary technician, vet technician]
  description: Nurses animals, runs lab tests and assists with anesthesia and surgery.
  soc: ["29-2056"]
  cip: ["01.8301"]
  study_fields: [Veterinary Technology, Veterinary Nursing]
  education: associate
  license: veterinary technician license or registration
  interests: RIS
  keywords: [animals, pets, dogs, cats, animal care, animal hospital]
  core: [Veterinary nursing, Veterinary anatomy and physiology, Veterinary pharmacology, Veterinary laboratory procedures, Veterinary anesthesia, Veterinary surgery, Veterinary imaging, Small animal medicine, Large animal medicine, Veterinary pathology, Laboratory animal science, Veterinary dentistry, Veterinary office procedures, Veterinary terminology, Animal nutrition, General biology]
- name: Veterinary Assistant
  aliases: [vet assistant, laboratory animal caretaker, veterinary aide, veterinary receptionist, animal hospital assistant]
  description: Feeds, holds and cares for animals in a clinic or laboratory.
  soc: ["31-9096"]
  cip: ["01.8301"]
  study_fields: [Veterinary Assisting, Veterinary Technology]
  education: high-school
  interests: RSC
  keywords: [animals, pets, dogs, cats, animal shelter, dog groomer, puppies]
  core: [Veterinary nursing, Animal care, Veterinary office procedures, Veterinary terminology, Companion animal care, Veterinary anatomy and physiology, Animal behavior]
- name: Dietitian
  aliases: [registered dietitian, nutritionist, dietician, rdn, clinical dietitian, registered dietitian nutritionist, sports dietitian]
  description: Plans diets that treat disease and counsels people on what to eat.
  soc: ["29-1031"]
  cip: ["51.3101", "51.3102", "30.1901"]
  study_fields: [Dietetics, Nutrition, Nutritional Sciences, Food and Nutrition]
  education: master
  license: dietitian license, based on the registered dietitian (RDN) credential
  interests: ISE
  keywords: [food, diet, healthy eating, nutrition, eat healthy, weight loss]
  core: [Medical nutrition therapy, Nutrition, Nutrient metabolism, Nutrition assessment, Life cycle nutrition, Community nutrition, Nutrition counseling, Food science, Institutional food service, Food preparation, Food safety, Biochemistry, Anatomy and physiology, Organic chemistry, General chemistry, Microbiology, Statistics, Psychology]
- name: Dietetic Technician
  aliases: [diet technician, nutrition assistant, dietary manager, nutrition technician, diet tech]
  description: Screens patients' nutrition and plans menus under a dietitian.
  soc: ["29-2051"]
  cip: ["51.3103", "51.3104"]
  study_fields: [Dietetic Technology, Nutrition]
  education: associate
  interests: SRC
  keywords: [food, diet, menus, hospital]
  core: [Nutrition, Medical nutrition therapy, Institutional food service, Food preparation, Food safety, Life cycle nutrition, Community nutrition, Nutrition assessment, Nutrition counseling, Food science, Anatomy and physiology, Medical terminology]
- name: Athletic Trainer
  aliases: [certified athletic trainer, athletic therapist, sports medicine trainer, industrial athletic trainer]
  description: Prevents, evaluates and rehabilitates athletes' injuries.
  soc: ["29-9091"]
  cip: ["51.0913"]
  study_fields: [Athletic Training, Kinesiology, Sports Medicine]
  education: master
  degree: Master of Science in Athletic Training (MSAT)
  license: athletic trainer license
  interests: SRI
  keywords: [sports, injuries, athletes, sports medicine, injured athletes]
  core: [Athletic training, Athletic injury evaluation, Sports injury prevention, Therapeutic modalities, Therapeutic exercise, Orthopedic rehabilitation, Emergency medical care, Musculoskeletal anatomy, Biomechanics, Exercise physiology, Strength and conditioning, Sports nutrition, Pharmacology, Sport psychology, Evidence-based practice]
  preparation: [Anatomy and physiology, Exercise physiology, Biomechanics, Sports injury prevention, Nutrition, General biology, General chemistry, General physics, Psychology, Statistics]
- name: Exercise Physiologist
  aliases: [clinical exercise physiologist, exercise specialist, kinesiologist, exercise scientist, sport scientist, cardiac rehabilitation specialist]
  description: Tests fitness and prescribes exercise for people with chronic disease.
  soc: ["29-1128"]
  cip: ["31.0505", "26.0908"]
  study_fields: [Exercise Science, Kinesiology, Exercise Physiology]
  education: bachelor
  interests: SIR
  keywords: [exercise, fitness, heart, sports science, kinesiology, exercise science]
  core: [Exercise physiology, Fitness assessment, Exercise prescription, Clinical exercise physiology, Biomechanics, Musculoskeletal anatomy, Motor learning, Electrocardiography, Kinesiology, Strength and conditioning, Sport psychology, Sports nutrition, Physical activity and health, Anatomy and physiology, Nutrition, General chemistry, Statistics]
- name: Personal Trainer
  aliases: [fitness trainer, fitness instructor, group fitness instructor, exercise trainer, fitness coach, fitness specialist, yoga instructor, pilates instructor, yoga teacher]
  description: Designs workouts and coaches individuals and classes.
  soc: ["39-9031"]
  cip: ["31.0507", "31.0501"]
  study_fields: [Personal Training, Fitness, Exercise Science, Kinesiology]
  education: certificate
  interests: SRE
  keywords: [gym, fitness, workouts, weights, yoga, working out, lifting, bodybuilding, get fit]
  core: [Exercise prescription, Fitness assessment, Strength and conditioning, Group fitness instruction, Exercise physiology, Musculoskeletal anatomy, Kinesiology, Nutrition, Sports injury prevention, Personal health, First aid, Anatomy and physiology]
- name: Strength and Conditioning Coach
  aliases: [strength coach, sports performance coach, strength and conditioning specialist, athletic performance coach]
  description: Trains athletes for strength, speed and resistance to injury.
  soc: ["39-9031"]
  cip: ["31.0505", "31.0507"]
  study_fields: [Exercise Science, Kinesiology, Strength and Conditioning]
  education: bachelor
  interests: RSE
  keywords: [athletes, weights, sports, gym]
  core: [Strength and conditioning, Exercise physiology, Biomechanics, Sports nutrition, Exercise prescription, Fitness assessment, Sport psychology, Motor learning, Musculoskeletal anatomy, Sports injury prevention, Sports coaching, Kinesiology, Anatomy and physiology, First aid, Statistics]
- name: Massage Therapist
  aliases: [licensed massage therapist, lmt, masseuse, masseur, massage practitioner, bodyworker]
  description: Relieves pain and tension by working muscles and soft tissue.
  soc: ["31-9011"]
  cip: ["51.3501"]
  study_fields: [Massage Therapy, Therapeutic Massage]
  education: certificate
  license: massage therapy license
  interests: SR
  keywords: [spa, bodywork, relaxation, muscles]
  core: [Massage therapy, Deep tissue massage, Musculoskeletal anatomy, Pathology for massage, Massage business and ethics, Anatomy and physiology, Integrative medicine, First aid]
- name: Recreational Therapist
  aliases: [recreation therapist, therapeutic recreation specialist, ctrs, activity therapist]
  description: Uses sports, arts and outings to help people with illness or disability.
  soc: ["29-1125"]
  cip: ["51.2309"]
  study_fields: [Recreational Therapy, Therapeutic Recreation]
  education: bachelor
  interests: SAE
  keywords: [activities, disabilities, games, seniors]
  core: [Recreational therapy, Therapeutic recreation programming, Inclusive recreation, Recreation management, Adapted physical activity, Psychosocial aspects of disability, Group dynamics, Counseling skills, Gerontology, Psychopathology, Lifespan development, Anatomy and physiology, Medical terminology, Research methods]
- name: Art Therapist
  aliases: [creative arts therapist, registered art therapist, expressive arts therapist, art psychotherapist]
  description: Uses art making in psychotherapy.
  soc: ["29-1129.01"]
  cip: ["51.2301"]
  study_fields: [Art Therapy, Psychology, Studio Art]
  education: master
  interests: SAI
  keywords: [art, healing, mental health, drawing]
  core: [Art therapy, Creative arts therapy, Counseling theories, Counseling skills, Group counseling, Psychopathology, Psychological assessment, Lifespan development, Multicultural counseling, Counseling ethics, Trauma therapy, Family therapy, Counseling practicum]
  preparation: [Psychology, Psychopathology, Lifespan development, Drawing, Fine art painting, Pottery, Sculpture]
- name: Music Therapist
  aliases: [board certified music therapist, mt-bc, neurologic music therapist, hospice music therapist]
  description: Uses music to help people meet physical, emotional and cognitive goals.
  soc: ["29-1129.02"]
  cip: ["51.2305"]
  study_fields: [Music Therapy]
  education: bachelor
  interests: SAI
  keywords: [music, healing, singing, guitar]
  core: [Music therapy, Psychology of music, Music theory, Ear training, Piano, Guitar, Music history, Music conducting, Psychopathology, Lifespan development, Psychology, Special education, Anatomy and physiology, Research methods]
- name: Vision Rehabilitation Therapist
  aliases: [low vision therapist, orientation and mobility specialist, orientation and mobility instructor, blind rehabilitation specialist]
  description: Teaches people with vision loss to travel and live independently.
  soc: ["29-1122.01"]
  cip: ["13.1009", "51.2399"]
  study_fields: [Vision Rehabilitation Therapy, Orientation and Mobility]
  education: master
  interests: SIR
  keywords: [blindness, braille, disabilities]
  core: [Low vision rehabilitation, Visual impairment education, Ocular anatomy and physiology, Ocular disease, Assistive technology, Psychosocial aspects of disability, Life skills training, Vocational rehabilitation, Special education, Gerontology, Case management, Research methods]
  preparation: [Psychology, Lifespan development, Special education, Anatomy and physiology, Statistics]
- name: Orthotist and Prosthetist
  aliases: [orthotist, prosthetist, certified prosthetist orthotist, orthotic fitter]
  description: Designs and fits braces and artificial limbs.
  soc: ["29-2091"]
  cip: ["51.2307"]
  study_fields: [Orthotics and Prosthetics, Kinesiology, Biomedical Engineering]
  education: master
  interests: RIS
  keywords: [artificial limbs, braces, amputees]
  core: [Prosthetics and orthotics, Biomechanics, Musculoskeletal anatomy, Gait and balance training, Functional assessment, Materials science, Orthopedics, Pathophysiology, Neuroanatomy, Computer-aided design, Psychosocial aspects of disability, Evidence-based practice]
  preparation: [Anatomy and physiology, General physics, General biology, General chemistry, Psychology, Statistics]
- name: Optician
  aliases: [dispensing optician, licensed optician, optical dispenser, apprentice optician]
  description: Fits and dispenses eyeglasses and contact lenses.
  soc: ["29-2081"]
  cip: ["51.1801"]
  study_fields: [Opticianry, Ophthalmic Dispensing]
  education: certificate
  interests: CER
  keywords: [glasses, eyes, lenses]
  core: [Optical dispensing, Geometrical and ophthalmic optics, Ophthalmic lens fabrication, Contact lenses, Ocular anatomy and physiology, Clinical refraction, Customer service]
- name: Ophthalmic Technician
  aliases: [ophthalmic medical technician, ophthalmic medical technologist, ophthalmic assistant, optometric technician, optometric assistant, ophthalmic technologist]
  description: Tests vision and eye movement and assists eye doctors.
  soc: ["29-2057", "29-2099.05"]
  cip: ["51.1803", "51.1802"]
  study_fields: [Ophthalmic Technology, Ophthalmic Medical Assisting]
  education: certificate
  interests: CSR
  keywords: [eyes, vision, clinic]
  core: [Ophthalmic assisting, Ocular anatomy and physiology, Geometrical and ophthalmic optics, Clinical refraction, Ocular disease, Ocular pharmacology, Binocular vision, Contact lenses, Medical terminology, Anatomy and physiology]
- name: Orthoptist
  aliases: [certified orthoptist, pediatric orthoptist, clinical orthoptist, vision therapist]
  description: Evaluates and treats eye movement disorders, after a degree and a two-year fellowship.
  soc: ["29-1299.02"]
  cip: ["51.1804"]
  study_fields: [Orthoptics, Vision Science, Biology]
  education: bachelor
  interests: ISR
  keywords: [eyes, kids, lazy eye]
  core: [Binocular vision, Ocular anatomy and physiology, Geometrical and ophthalmic optics, Clinical refraction, Ocular disease, Ophthalmic assisting, Ocular pharmacology, Neuroanatomy, Visual perception, Child development, Anatomy and physiology, General biology]
- name: Neurodiagnostic Technologist
  aliases: [eeg technologist, eeg technician, eeg tech, polysomnographic technologist, sleep technologist, sleep technician, neuromonitoring technologist]
  description: Records brain, nerve and sleep activity for diagnosis.
  soc: ["29-2099.01"]
  cip: ["51.0903", "51.0917", "51.0922"]
  study_fields: [Neurodiagnostic Technology, Electroneurodiagnostic Technology, Polysomnography]
  education: associate
  interests: RIC
  keywords: [brain, sleep, seizures]
  core: [EEG technology, Neurodiagnostic testing, Polysomnography, Neuroanatomy, Neurology, Sleep medicine, Electrocardiography, Patient care, Anatomy and physiology, Medical terminology, Medical ethics, Basic life support]
- name: Dialysis Technician
  aliases: [hemodialysis technician, dialysis tech, dialysis patient care technician, renal technician]
  description: Runs dialysis machines and monitors patients with kidney failure.
  soc: ["29-2099"]
  cip: ["51.1011"]
  study_fields: [Dialysis Technology]
  education: certificate
  license: dialysis technician certification within 18 months of hire
  interests: RSC
  keywords: [kidneys, clinic, patients]
  core: [Dialysis, Nephrology, Vascular access, Infection control, Vital signs, Anatomy and physiology, Medical terminology]
- name: Perfusionist
  aliases: [cardiovascular perfusionist, clinical perfusionist, certified clinical perfusionist, ecmo specialist]
  description: Runs the heart-lung machine during cardiac surgery.
  soc: ["29-2099"]
  cip: ["51.0906"]
  study_fields: [Cardiovascular Perfusion, Perfusion Technology]
  education: master
  interests: RIC
  keywords: [heart, surgery, operating room]
  core: [Cardiovascular perfusion, Mechanical circulatory support, Cardiovascular physiology, Hemodynamic monitoring, Cardiothoracic surgery, Arterial blood gas analysis, Pharmacology, Hematology, Pathophysiology, Respiratory physiology, Aseptic technique, Research methods]
  preparation: [Anatomy and physiology, General biology, General chemistry, Biochemistry, General physics, Statistics]
- name: Anesthesia Technician
  aliases: [anesthesia technologist, anesthesia tech, certified anesthesia technologist, anaesthetic technician]
  description: Prepares and maintains anesthesia equipment and assists during surgery.
  soc: ["29-2099"]
  cip: ["51.0999"]
  study_fields: [Anesthesia Technology]
  education: associate
  interests: RCS
  keywords: [operating room, surgery, equipment]
  core: [Anesthesia technology, Anesthesia, Airway management, Surgical pharmacology, Hemodynamic monitoring, Aseptic technique, Electrocardiography, Advanced cardiac life support, Anatomy and physiology, Medical terminology, General chemistry, Medical ethics]
- name: Lactation Consultant
  aliases: [ibclc, lactation counselor, lactation specialist, breastfeeding counselor]
  description: Helps parents and babies with breastfeeding.
  soc: ["29-9099"]
  cip: ["51.0815"]
  study_fields: [Lactation Consultant, Human Lactation]
  education: certificate
  interests: SI
  keywords: [babies, breastfeeding, mothers]
  core: [Lactation support, Newborn care, Postpartum care, Life cycle nutrition, Infant development, Counseling skills, Maternal and child health, Anatomy and physiology, Nutrition, Medical terminology]
