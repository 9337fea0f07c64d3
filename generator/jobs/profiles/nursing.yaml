field: Nursing
origin: model-written
careers:
- name: Registered Nurse
  aliases: [rn, nurse, staff nurse, clinical nurse, travel nurse, charge nurse, graduate nurse, rn case manager, med surg nurse, pediatric nurse, labor and delivery nurse, operating room nurse, home health nurse, psychiatric nurse, nurse case manager]
  description: Assesses patients, gives treatments and medications, and coordinates their care.
  soc: ["29-1141"]
  cip: ["51.3801"]
  study_fields: [Nursing, Registered Nursing]
  education: associate
  license: registered nurse (RN) license
  interests: SIC
  keywords: [hospital, patients, health care, helping people, babies, nclex, nursing school, medical field, sick people, bsn, adn, care for patients]
  core: [Nursing fundamentals, Medical-surgical nursing, Nursing pharmacology, Health assessment, Maternal-newborn nursing, Pediatric nursing, Psychiatric nursing, Advanced medical-surgical nursing, Nursing leadership, Geriatric nursing, Community health nursing, Professional nursing practice, Pathophysiology, Nursing research, Anatomy and physiology, Microbiology, Nutrition, Lifespan development, Psychology, Statistics]
- name: Critical Care Nurse
  aliases: [icu nurse, icu rn, intensive care nurse, acute care nurse, emergency room nurse, er nurse, trauma nurse, nicu nurse, flight nurse, critical care registered nurse, er rn]
  description: Cares for unstable patients in intensive care and emergency units, after qualifying as a registered nurse.
  soc: ["29-1141.03", "29-1141.01"]
  cip: ["51.3801", "51.3814"]
  study_fields: [Nursing, Registered Nursing]
  education: associate
  license: registered nurse (RN) license
  interests: SIR
  keywords: [intensive care, emergency room, hospital, life support]
  core: [Critical care nursing, Advanced medical-surgical nursing, Medical-surgical nursing, Nursing fundamentals, Health assessment, Nursing pharmacology, Pathophysiology, Cardiac monitoring, Emergency nursing, Pediatric nursing, Maternal-newborn nursing, Psychiatric nursing, Nursing leadership, Anatomy and physiology, Microbiology, Lifespan development]
- name: Public Health Nurse
  aliases: [community health nurse, school nurse, occupational health nurse, public health rn, infection control nurse]
  description: Protects the health of families, schools and communities through screening, vaccination and teaching.
  soc: ["29-1141"]
  cip: ["51.3801", "51.3811"]
  study_fields: [Nursing, Public Health Nursing]
  education: bachelor
  degree: Bachelor of Science in Nursing (BSN)
  license: registered nurse (RN) license
  interests: SIE
  keywords: [community, vaccines, schools, prevention]
  core: [Community health nursing, Nursing fundamentals, Health assessment, Epidemiology, Health promotion, Medical-surgical nursing, Pediatric nursing, Maternal-newborn nursing, Psychiatric nursing, Nursing pharmacology, Nursing research, Nursing leadership, Pathophysiology, Anatomy and physiology, Microbiology, Nutrition, Statistics]
- name: Licensed Practical Nurse
  aliases: [lpn, lvn, licensed vocational nurse, practical nurse, vocational nurse]
  description: Gives basic bedside care and medications under a registered nurse or physician.
  soc: ["29-2061"]
  cip: ["51.3901"]
  study_fields: [Practical Nursing, Vocational Nursing]
  education: certificate
  license: practical or vocational nurse (LPN or LVN) license
  interests: SRC
  keywords: [nursing home, patients, bedside care, clinic]
  core: [Practical nursing fundamentals, Practical nursing of adults, Practical nursing of mothers and children, Nursing pharmacology, Dosage calculation, Geriatric nursing, Psychiatric nursing, Intravenous therapy, Anatomy and physiology, Nutrition, Lifespan development, Medical terminology]
- name: Nursing Assistant
  aliases: [cna, certified nursing assistant, nurse aide, nurse assistant, nursing aide, patient care technician, patient care assistant, orderly, patient transporter, nurse technician]
  description: Helps patients and residents bathe, eat and move, and reports changes to nurses.
  soc: ["31-1131", "31-1132"]
  cip: ["51.3902", "51.2601"]
  study_fields: [Nursing Assistant, Nurse Aide, Patient Care Technician]
  education: certificate
  license: state nurse aide certification
  interests: SRC
  keywords: [nursing home, elderly, bedside care, hospital, care for elderly]
  core: [Nurse aide training, Personal care assistance, Vital signs, Infection control, Safe patient handling, Dementia care, Basic life support, Medical terminology]
- name: Home Health Aide
  aliases: [hha, caregiver, personal care aide, home care aide, personal care assistant, personal care attendant, hospice aide]
  description: Helps older and disabled people with daily living in their own homes.
  soc: ["31-1121", "31-1122"]
  cip: ["51.2602", "51.3902"]
  study_fields: [Home Health Aide, Nursing Assistant]
  education: high-school
  interests: SRC
  keywords: [elderly, home care, seniors, helping people]
  core: [Home health care, Personal care assistance, Nurse aide training, Safe patient handling, Dementia care, Infection control, First aid]
- name: Nurse Practitioner
  aliases: [np, fnp, aprn, arnp, family nurse practitioner, advanced practice registered nurse, advanced practice nurse, acute care nurse practitioner, pediatric nurse practitioner]
  description: Diagnoses illness and prescribes treatment as a registered nurse with graduate training.
  soc: ["29-1171"]
  cip: ["51.3805", "51.3818", "51.3803", "51.3809"]
  study_fields: [Nurse Practitioner, Nursing]
  education: master
  degree: Master of Science in Nursing (MSN) or Doctor of Nursing Practice (DNP)
  license: registered nurse license and an advanced practice (APRN) license
  interests: ISR
  keywords: [primary care, clinic, prescribing, patients]
  core: [Advanced health assessment, Advanced pathophysiology, Advanced pharmacology, Primary care, Advanced practice nursing, Clinical diagnosis, Pediatrics, Geriatrics, Obstetrics and gynecology, Nursing research, Nursing theory, Health promotion, Health policy, Nursing informatics, Nursing leadership, Epidemiology]
  preparation: [Nursing fundamentals, Medical-surgical nursing, Health assessment, Nursing pharmacology, Pathophysiology, Nursing research, Statistics, Community health nursing, Anatomy and physiology, Microbiology]
- name: Psychiatric Nurse Practitioner
  aliases: [pmhnp, psychiatric mental health nurse practitioner, advanced practice psychiatric nurse, psych np, mental health nurse practitioner]
  description: Diagnoses mental illness and treats it with medication and therapy as an advanced practice nurse.
  soc: ["29-1141.02", "29-1171"]
  cip: ["51.3810"]
  study_fields: [Psychiatric Mental Health Nursing, Nursing]
  education: master
  degree: Master of Science in Nursing (MSN) or Doctor of Nursing Practice (DNP)
  license: registered nurse license and an advanced practice (APRN) license
  interests: SIA
  keywords: [mental health, prescribing, therapy]
  core: [Psychiatric nursing, Psychopharmacology, Mental health diagnosis, Psychotherapy, Advanced health assessment, Advanced pathophysiology, Advanced pharmacology, Advanced practice nursing, Child psychopathology, Addiction treatment, Group counseling, Family therapy, Nursing research, Nursing theory, Health policy]
  preparation: [Nursing fundamentals, Medical-surgical nursing, Health assessment, Nursing pharmacology, Pathophysiology, Nursing research, Statistics, Psychiatric nursing, Psychopathology, Anatomy and physiology]
- name: Nurse Anesthetist
  aliases: [crna, certified registered nurse anesthetist, nurse anesthesiologist, registered nurse anesthetist]
  description: Gives anesthesia and manages patients through surgery, after working as a critical care nurse.
  soc: ["29-1151"]
  cip: ["51.3804"]
  study_fields: [Nurse Anesthesia, Nursing]
  education: doctorate
  degree: Doctor of Nursing Practice (DNP) or Doctor of Nurse Anesthesia Practice (DNAP)
  license: registered nurse license and national nurse anesthetist (CRNA) certification
  interests: IRS
  keywords: [anesthesia, surgery, operating room]
  core: [Anesthesia, Advanced pharmacology, Advanced pathophysiology, Advanced health assessment, Airway management, Anesthesia technology, Pain management, Hemodynamic monitoring, Respiratory physiology, Cardiovascular physiology, Anatomy, Advanced practice nursing, Nursing research, Health policy]
  preparation: [Nursing fundamentals, Medical-surgical nursing, Health assessment, Nursing pharmacology, Pathophysiology, Nursing research, Statistics, Critical care nursing, Anatomy and physiology, General chemistry, Microbiology]
- name: Nurse Midwife
  aliases: [midwife, cnm, certified nurse midwife, certified midwife, licensed midwife]
  description: Gives prenatal, birth and gynecologic care, most often as an advanced practice nurse.
  soc: ["29-1161", "29-9099.01"]
  cip: ["51.3807", "51.3401"]
  study_fields: [Nurse Midwifery, Midwifery, Nursing]
  education: master
  degree: Master of Science in Nursing (MSN)
  license: midwifery license, usually with certified nurse-midwife (CNM) certification
  interests: SIR
  keywords: [babies, pregnancy, birth, women's health, deliver babies, childbirth, doula]
  core: [Midwifery, Prenatal care, Labor and delivery, Postpartum care, Newborn care, Obstetrics and gynecology, Advanced health assessment, Advanced pathophysiology, Advanced pharmacology, Primary care, Fetal monitoring, Lactation support, Advanced practice nursing, Nursing research]
  preparation: [Nursing fundamentals, Medical-surgical nursing, Health assessment, Nursing pharmacology, Pathophysiology, Nursing research, Statistics, Maternal-newborn nursing, Anatomy and physiology, Microbiology]
- name: Clinical Nurse Specialist
  aliases: [clinical nurse leader, clinical nurse educator, nursing professional development specialist, nursing practice specialist]
  description: Improves nursing care in one specialty as an expert clinician and teacher of staff.
  soc: ["29-1141.04"]
  cip: ["51.3813", "51.3820"]
  study_fields: [Nursing, Clinical Nurse Specialist]
  education: master
  degree: Master of Science in Nursing (MSN)
  license: registered nurse license and, for clinical nurse specialists, an advanced practice (APRN) license
  interests: SIE
  keywords: [hospital, teaching nurses, quality of care]
  core: [Advanced practice nursing, Advanced health assessment, Advanced pathophysiology, Advanced pharmacology, Nursing research, Health care quality improvement, Nursing education, Nursing theory, Nursing leadership, Chronic disease management, Nursing informatics, Health policy, Epidemiology]
  preparation: [Nursing fundamentals, Medical-surgical nursing, Health assessment, Nursing pharmacology, Pathophysiology, Nursing research, Statistics, Advanced medical-surgical nursing, Anatomy and physiology]
- name: Nurse Manager
  aliases: [director of nursing, nursing supervisor, nurse supervisor, nursing manager, nurse administrator, chief nursing officer, nursing director]
  description: Runs a nursing unit's staff, budget and quality of care, after working as a registered nurse.
  soc: ["11-9111"]
  cip: ["51.3802", "51.3801"]
  study_fields: [Nursing, Nursing Administration]
  education: bachelor
  degree: Bachelor of Science in Nursing (BSN)
  license: registered nurse (RN) license
  interests: ESC
  keywords: [hospital, leadership, staffing]
  core: [Nursing leadership, Health care quality improvement, Health care finance, Nursing informatics, Nursing research, Health policy, Professional nursing practice, Nursing fundamentals, Medical-surgical nursing, Health assessment, Nursing pharmacology, Community health nursing, Health care administration, Pathophysiology, Anatomy and physiology, Statistics]
