field: Nursing
origin: model-written
skills:
- name: Nursing
  description: Caring for people in sickness and promoting their health.
  aliases: [nursing care, nursing practice, professional nursing, clinical nursing, registered nursing, nursing profession]
  except: [nursing mothers]
  roles: [nurse, registered nurse, RN, licensed practical nurse, licensed vocational nurse, LPN, LVN]
  requires: [Anatomy, Physiology, Microbiology]
- name: Nursing fundamentals
  description: The basic principles and bedside skills of nursing.
  aliases: [fundamentals of nursing, foundations of nursing, nursing skills, basic nursing, nursing procedures, nursing principles, nursing concepts, foundations of nursing practice, fundamental concepts of nursing]
  roles: [registered nurse, RN, licensed practical nurse, LPN, LVN]
  broader: [Nursing]
  requires: [Anatomy, Physiology]
- name: Patient care
  description: Looking after patients' physical and emotional needs.
  aliases: [direct patient care, bedside care, care of patients, care for patients, caring for patients, care to patients, resident care, clinical care, compassionate care]
  in_context: [provide care, direct care]
  roles: [patient care technician, nursing assistant, nurse]
  broader: [Health care practice]
- name: Patient-centered care
  description: Shaping care around each patient's and family's wishes.
  aliases: [family-centered care, person-centered care, holistic care, relationship-based care, individualized care, patient and family centered care, patient-centred care]
  broader: [Patient care]
- name: Nursing process
  description: Assessing, diagnosing, planning, giving and evaluating nursing care.
  aliases: [nursing diagnosis, nursing diagnoses, nursing interventions, nursing outcomes]
  roles: [registered nurse, RN, staff nurse, travel nurse, nurse resident, graduate nurse, clinical nurse]
  broader: [Nursing fundamentals]
  requires: [Anatomy, Physiology]
- name: Care planning
  description: Setting and revising goals and actions for a patient.
  aliases: [care plans, nursing care plans, plan for care, plan of care]
  except: [health care plan, dependent care plan]
  broader: [Patient care]
  requires: [Health assessment]
- name: Health assessment
  description: Taking histories and examining patients systematically.
  aliases: [patient assessment, physical assessment, nursing assessment, assess patients, assessing patients, assesses patients, head-to-toe assessment]
  in_context: [physical examination, physical exams, clinical assessment]
  broader: [Patient care]
  requires: [Anatomy, Physiology]
- name: Clinical judgment
  description: Noticing, interpreting and acting on changes in patients.
  aliases: [clinical reasoning, clinical decision making, nursing judgment, clinical judgement, nursing judgement]
  broader: [Health care practice]
  requires: [Health assessment, Pathophysiology]
- name: Vital signs
  description: Measuring pulse, temperature, breathing and blood pressure.
  aliases: [blood pressure measurement, taking vitals, take vitals, patient vitals, obtain vitals, take blood pressure, taking blood pressure]
  broader: [Patient care]
- name: Patient monitoring
  description: Watching patients' condition and responses to treatment.
  aliases: [monitor patients, monitoring patients, monitors patients, patient observation, changes in patient condition, response to treatment, patient status, patient condition, patient's condition]
  broader: [Patient care]
  requires: [Vital signs]
- name: Clinical documentation
  description: Recording care accurately in the patient's chart.
  aliases: [nursing documentation, patient documentation, medical documentation, progress notes, SOAP notes, document patient care, documents patient care, patient charts, document patient, documents patient, documentation of care]
  in_context: [charting]
  broader: [Patient care]
  requires: [Medical terminology]
- name: Patient education
  description: Teaching patients and families to manage their health.
  aliases: [patient teaching, patient and family education, educate patients, educates patients, educating patients, health teaching, discharge instructions, patient/family education, discharge teaching, education to patients, teach patients, teaches patients, teaching patients]
  broader: [Patient care]
- name: Patient advocacy
  description: Speaking up for patients' rights and wishes.
  aliases: [patient advocate, advocate for patients, advocates for patients, patient rights, patients' rights, resident rights]
  roles: [patient representative]
  broader: [Patient care]
- name: Therapeutic communication
  description: Talking with patients in ways that support healing.
  aliases: [therapeutic relationships, nurse-patient relationship, patient communication, bedside manner, nurse-client relationship]
  broader: [Patient care]
- name: Culturally competent care
  description: Adapting care to patients' cultures and beliefs.
  aliases: [transcultural nursing, culturally sensitive care, culturally congruent care, culturally appropriate care, culturally responsive care]
  broader: [Patient care]
- name: Age-specific care
  description: Adapting care to each stage of life.
  aliases: [age-appropriate care, age-specific competencies, care across the lifespan]
  broader: [Patient care]
  requires: [Lifespan development]
- name: Interprofessional care
  description: Working with other health professions on a patient's care.
  aliases: [interprofessional collaboration, interdisciplinary care, multidisciplinary care, interprofessional team, interdisciplinary rounds]
  in_context: [healthcare team, health care team]
  broader: [Patient care]
- name: Patient safety
  description: Preventing errors and harm during care.
  aliases: [safe patient care, National Patient Safety Goals, medical errors, QSEN, patient identification]
  broader: [Patient care]
- name: Fall prevention
  description: Assessing and reducing patients' risk of falling.
  aliases: [fall risk, fall precautions, falls prevention]
  broader: [Patient safety]
- name: Infection control
  description: Stopping the spread of infection in care settings.
  aliases: [infection prevention, standard precautions, isolation precautions, hand hygiene, hospital-acquired infections]
  roles: [infection preventionist]
  broader: [Patient safety]
- name: Aseptic technique
  description: Keeping procedures and materials free from contamination.
  aliases: [sterile technique, asepsis, sterile field]
  broader: [Infection control]
- name: Personal care assistance
  description: Helping people bathe, dress, eat and use the toilet.
  aliases: [activities of daily living, ADL, ADLs, toileting, personal care services]
  in_context: [bathing, caregiving, personal care]
  roles: [nursing assistant, CNA, home health aide, caregiver, personal care aide]
  broader: [Patient care]
- name: Safe patient handling
  description: Moving, lifting and positioning patients without injury.
  aliases: [patient transfers, body mechanics, ambulation, patient mobility, lifting patients]
  roles: [patient transporter]
  broader: [Patient care]
- name: Medication administration
  description: Giving medicines safely by the right route and dose.
  aliases: [administer medications, administering medications, administers medications, administration of medications, medication management, medication safety, administer prescribed medications, administers prescribed medications, medication pass]
  broader: [Patient care]
  requires: [Pharmacology, Dosage calculation]
- name: Dosage calculation
  description: Working out drug doses and infusion rates.
  aliases: [drug calculations, medication calculations, medication math, dose calculation, math for nurses, medical mathematics, math for health professions]
  broader: [Medication administration]
  requires: [Arithmetic]
- name: Medication reconciliation
  description: Checking a patient's medicine list at each transition.
  aliases: [medication history, medication review]
  broader: [Medication administration]
  requires: [Pharmacology]
- name: Injections and immunizations
  description: Giving vaccines and other medicines by needle.
  aliases: [administer injections, administering injections, vaccine administration, administer vaccines, administering vaccines, administer immunizations, intramuscular injections]
  in_context: [injections, immunizations]
  broader: [Medication administration]
  requires: [Aseptic technique]
- name: Intravenous therapy
  description: Giving fluids and drugs through a vein.
  aliases: [IV therapy, infusion therapy, IV insertion, IV starts, starting IVs, IV medications, infusion pumps, intravenous, IV fluids]
  in_context: [infusions]
  roles: [infusion nurse]
  broader: [Medication administration]
  requires: [Medication administration, Aseptic technique]
- name: Vascular access
  description: Placing and maintaining central and arterial lines.
  aliases: [central lines, PICC, central venous catheters, arterial lines]
  broader: [Intravenous therapy]
  requires: [Intravenous therapy]
- name: Blood transfusion
  description: Giving blood products and watching for reactions.
  aliases: [blood products, blood administration, transfusions, apheresis]
  broader: [Intravenous therapy]
  requires: [Intravenous therapy]
- name: Chemotherapy administration
  description: Giving cancer drugs and managing their side effects.
  aliases: [biotherapy, chemo]
  in_context: [chemotherapy]
  broader: [Oncology nursing]
  requires: [Intravenous therapy]
- name: Wound care
  description: Assessing and dressing wounds so that they heal.
  aliases: [dressing changes, wound management, wound assessment, wound healing]
  roles: [wound care nurse]
  broader: [Patient care]
  requires: [Aseptic technique]
- name: Urinary catheterization
  description: Inserting and caring for bladder catheters.
  aliases: [catheter care, urinary catheters, catheter insertion, Foley catheter]
  broader: [Nursing fundamentals]
  requires: [Aseptic technique]
- name: Enteral and parenteral feeding
  description: Giving nutrition by tube or vein.
  aliases: [tube feeding, enteral feeding, enteral nutrition, parenteral nutrition, nasogastric, G-tube, NG tube, TPN, feeding tubes]
  broader: [Nursing fundamentals]
  requires: [Nutrition]
- name: Pain management
  description: Assessing and relieving acute and chronic pain.
  aliases: [pain assessment, pain control, analgesia, comfort measures, chronic pain]
  broader: [Patient care]
  requires: [Pharmacology]
- name: Medical-surgical nursing
  description: Nursing adults with acute illness or after surgery.
  aliases: [med-surg, medical-surgical, medsurg, adult health nursing, adult nursing, surgical nursing, nursing care of adults, medical-surgical nursing care, nursing care of the adult, health and illness concepts]
  roles: [med surg nurse]
  broader: [Nursing]
  requires: [Nursing fundamentals, Pharmacology, Pathophysiology]
- name: Acute care
  description: Short-term hospital care for serious illness.
  aliases: [inpatient care, acutely ill, acute care nursing]
  broader: [Patient care]
  requires: [Nursing fundamentals]
- name: Chronic disease management
  description: Helping people live with long-term conditions.
  aliases: [chronic illness, chronic care]
  in_context: [disease management, chronic conditions, chronic diseases]
  broader: [Patient care]
  requires: [Pathophysiology]
- name: Diabetes care
  description: Monitoring blood sugar and managing diabetes.
  aliases: [diabetes management, diabetes education, insulin administration]
  in_context: [diabetes]
  roles: [diabetes educator]
  broader: [Chronic disease management]
  requires: [Physiology]
- name: Cardiac nursing
  description: Nursing patients with heart conditions.
  aliases: [cardiac care, cardiovascular nursing, cardiac patients, CVICU]
  broader: [Medical-surgical nursing]
  requires: [Medical-surgical nursing]
- name: Cardiac monitoring
  description: Watching heart rhythms and recognizing dangerous changes.
  aliases: [telemetry monitoring, cardiac telemetry, telemetry unit, rhythm interpretation, dysrhythmias, arrhythmias, cardiac rhythms, telemetry nursing]
  in_context: [telemetry]
  roles: [telemetry nurse, monitor technician]
  broader: [Patient monitoring]
  requires: [Electrocardiography]
- name: Stroke care
  description: Recognizing stroke and nursing neurological patients.
  aliases: [NIHSS, NIH Stroke Scale, stroke patients]
  in_context: [stroke]
  broader: [Medical-surgical nursing]
  requires: [Health assessment]
- name: Oncology nursing
  description: Nursing people through cancer and its treatment.
  aliases: [cancer nursing, oncology patients]
  roles: [oncology nurse]
  broader: [Medical-surgical nursing]
  requires: [Medical-surgical nursing]
- name: Dialysis
  description: Filtering the blood when the kidneys fail.
  aliases: [hemodialysis, CRRT, renal replacement therapy, nephrology nursing]
  roles: [dialysis nurse, dialysis technician]
  broader: [Patient care]
  requires: [Fluid and electrolyte balance]
- name: Critical care nursing
  description: Nursing patients with life-threatening conditions.
  aliases: [MICU, SICU, high-acuity]
  roles: [ICU nurse, critical care nurse]
  broader: [Nursing, Critical care]
  requires: [Medical-surgical nursing]
- name: Progressive care
  description: Nursing patients between intensive and general care.
  aliases: [step-down unit, stepdown, intermediate care]
  in_context: [PCU, step-down]
  broader: [Critical care nursing]
  requires: [Medical-surgical nursing]
- name: Hemodynamic monitoring
  description: Tracking and supporting circulation in unstable patients.
  aliases: [hemodynamics, vasoactive]
  broader: [Critical care, Patient monitoring]
  requires: [Cardiovascular physiology]
- name: Emergency nursing
  description: Nursing patients who arrive with urgent needs.
  aliases: [ENPC]
  in_context: [ER, emergency department, emergency room]
  roles: [emergency nurse, ER nurse, flight nurse]
  broader: [Nursing]
  requires: [Medical-surgical nursing]
- name: Patient triage
  description: Sorting patients by how urgently they need care.
  aliases: [telephone triage, nurse triage, triage patients, triaging patients, phone triage]
  in_context: [triage]
  roles: [triage nurse]
  broader: [Health assessment]
  requires: [Health assessment]
- name: Trauma care
  description: Stabilizing and treating badly injured patients.
  aliases: [trauma nursing, trauma patients, TNCC, trauma life support]
  broader: [Emergency medical care]
  requires: [Health assessment]
- name: Perioperative nursing
  description: Nursing patients before, during and after surgery.
  aliases: [perioperative, periop, ambulatory surgery, AORN]
  in_context: [operating room, intraoperative]
  roles: [operating room nurse, circulating nurse]
  broader: [Nursing]
  requires: [Medical-surgical nursing, Aseptic technique]
- name: Post-anesthesia care
  description: Watching over patients as they recover from surgery.
  aliases: [PACU, postoperative, post-op, recovery room, perianesthesia, post-anesthesia]
  broader: [Perioperative nursing]
  requires: [Medical-surgical nursing]
- name: Procedural sedation
  description: Giving and monitoring sedatives during procedures.
  aliases: [moderate sedation, conscious sedation, sedation]
  broader: [Perioperative nursing]
  requires: [Pharmacology, Airway management]
- name: Maternal-newborn nursing
  description: Nursing mothers and babies around birth.
  aliases: [maternity nursing, obstetric nursing, mother-baby, perinatal, maternal-child nursing, childbearing family, couplet care, maternal and newborn nursing, reproductive health nursing, women's health nursing, maternal-infant nursing]
  broader: [Nursing]
  requires: [Nursing fundamentals]
- name: Labor and delivery
  description: Caring for mother and baby during childbirth.
  aliases: [intrapartum, labor & delivery nursing]
  in_context: [childbirth]
  roles: [midwife, labor and delivery nurse]
  broader: [Maternal-newborn nursing]
  requires: [Nursing fundamentals]
- name: Fetal monitoring
  description: Reading the unborn baby's heart rate patterns.
  aliases: [fetal heart monitoring, fetal heart rate, AWHONN]
  broader: [Maternal-newborn nursing]
  requires: [Health assessment]
- name: Lactation support
  description: Helping parents feed babies at the breast.
  aliases: [lactation consulting, lactation education]
  in_context: [breastfeeding]
  roles: [lactation consultant]
  broader: [Maternal-newborn nursing]
- name: Neonatal care
  description: Caring for premature and sick newborns.
  aliases: [NICU, neonatal, neonatal intensive care, neonates, neonatology]
  roles: [neonatal nurse]
  broader: [Patient care]
  requires: [Maternal-newborn nursing]
- name: Neonatal resuscitation
  description: Reviving newborns who are not breathing well.
  aliases: [NRP]
  broader: [Neonatal care]
  requires: [Cardiopulmonary resuscitation]
- name: Pediatric nursing
  description: Nursing infants, children and adolescents.
  aliases: [pediatric patients, pediatric care, nursing care of children, child health nursing, childrearing family, nursing of children]
  roles: [pediatric nurse]
  broader: [Nursing]
  requires: [Nursing fundamentals, Lifespan development]
- name: Psychiatric nursing
  description: Nursing people with mental illness.
  aliases: [mental health nursing, behavioral health nursing, psychiatric care, psychiatric patients, psychiatric-mental health nursing, psychosocial nursing]
  roles: [psychiatric nurse, psychiatric technician]
  broader: [Nursing]
  requires: [Nursing fundamentals, Psychology]
- name: Geriatric nursing
  description: Nursing older adults and supporting their independence.
  aliases: [gerontological nursing, geriatric care, care of older adults, geriatric patients, care of the elderly, aged care, nursing care of older adults, gerontologic nursing]
  broader: [Nursing]
  requires: [Nursing fundamentals]
- name: Long-term care
  description: Ongoing care in nursing homes and assisted living.
  aliases: [skilled nursing, assisted living, post-acute care, SNF]
  in_context: [LTC, nursing home]
  except: [long-term care insurance, "insurance, long-term care", long-term care coverage, "long-term care, elder"]
  broader: [Patient care]
- name: Dementia care
  description: Supporting people who have memory loss.
  aliases: [dementia, Alzheimer's, memory care]
  broader: [Patient care]
- name: Palliative care
  description: Easing suffering in serious illness and dying.
  aliases: [symptom management]
  roles: [hospice nurse]
  broader: [Patient care]
  requires: [Patient care]
- name: Rehabilitation nursing
  description: Helping patients regain function after illness or injury.
  aliases: [inpatient rehabilitation, acute rehab]
  broader: [Nursing]
  requires: [Nursing fundamentals]
- name: Community health nursing
  description: Nursing families and populations outside hospitals.
  aliases: [public health nursing, community nursing, population health nursing, community-based nursing]
  roles: [public health nurse, school nurse, occupational health nurse, correctional nurse]
  broader: [Nursing]
  requires: [Nursing fundamentals]
- name: Home health care
  description: Giving skilled care in patients' homes.
  aliases: [home health, home care, homecare, private duty nursing, home health aide training]
  in_context: [OASIS]
  roles: [home health nurse, home health aide]
  broader: [Patient care]
  requires: [Patient care]
- name: Ambulatory care
  description: Caring for patients in clinics without admission.
  aliases: [outpatient care, outpatient clinic, ambulatory nursing, ambulatory setting]
  in_context: [outpatient setting]
  broader: [Patient care]
  requires: [Patient care]
- name: Care coordination
  description: Organizing a patient's care across providers and settings.
  aliases: [coordination of care, care management, coordinate care, coordinates care, coordinating care, continuity of care, coordinate patient care, coordinates patient care]
  roles: [care coordinator, nurse case manager, nurse navigator]
  broader: [Health care practice]
  requires: [Care planning]
- name: Discharge planning
  description: Preparing patients to leave the hospital safely.
  aliases: [transitions of care, care transitions, discharge plans, patient discharge, transitional care]
  broader: [Care coordination]
  requires: [Care planning]
- name: Utilization review
  description: Checking that care is necessary and covered.
  aliases: [utilization management, medical necessity, InterQual, concurrent review]
  broader: [Care coordination]
  requires: [Clinical documentation]
- name: Nursing leadership
  description: Leading nursing staff and running a unit.
  aliases: [nursing management, nursing administration, clinical leadership, nursing supervision, leadership and management in nursing, leadership in nursing]
  roles: [nurse manager, charge nurse, director of nursing, nursing supervisor]
  broader: [Nursing]
  requires: [Medical-surgical nursing]
- name: Nursing education
  description: Teaching and mentoring nurses and nursing students.
  aliases: [clinical teaching, nursing professional development]
  in_context: [preceptor]
  roles: [nurse educator, nursing instructor]
  broader: [Nursing]
  requires: [Medical-surgical nursing]
- name: Nursing standards
  description: The legal scope and professional rules of nursing.
  aliases: [Nurse Practice Act, standards of nursing practice, nursing scope of practice, nursing standards of care, standards of nursing care]
  in_context: [standards of care]
  broader: [Nursing]
- name: Evidence-based practice
  description: Basing care on the best available research.
  aliases: [evidence-based care, evidence-based medicine, clinical practice guidelines, evidence-informed practice]
  in_context: [EBP]
  broader: [Health care practice]
  requires: [Research methods]
- name: Advanced practice nursing
  description: Diagnosing and treating patients as a graduate-trained nurse.
  aliases: [advanced nursing practice]
  roles: [nurse practitioner, APRN, clinical nurse specialist]
  broader: [Nursing]
  requires: [Medical-surgical nursing, Health assessment, Pharmacology]
- name: Patient admission
  description: Receiving patients and completing their first assessment.
  aliases: [admission assessment, admitting patients, admit patients, admissions and discharges, "admission, transfer and discharge"]
  broader: [Patient care]
  requires: [Health assessment]
- name: Patient handoff
  description: Passing on care safely between staff and shifts.
  aliases: [SBAR, shift report, bedside report, hand-off communication, handoff communication, change-of-shift report]
  broader: [Interprofessional care]
  requires: [Medical terminology]
- name: Provider orders
  description: Checking and carrying out prescribed treatments.
  aliases: [physician orders, physician's orders, medical orders, doctor's orders, prescribed treatments, administer treatments, administers treatments, CPOE]
  broader: [Patient care]
  requires: [Medical terminology]
- name: Nursing delegation
  description: Assigning and overseeing care given by assistants.
  aliases: [delegation of care, unlicensed assistive personnel, delegates care, delegate care, delegation of nursing, patient assignments, prioritization of care]
  broader: [Nursing leadership]
  requires: [Nursing process]
- name: Clinical precepting
  description: Guiding new clinicians through supervised practice.
  aliases: [precepting, precepts, precept new]
  in_context: [preceptor]
  broader: [Health care practice]
  requires: [Medical-surgical nursing]
- name: Clinical simulation
  description: Teaching care with manikins and staged scenarios.
  aliases: [healthcare simulation, nursing simulation, standardized patients, medical simulation]
  broader: [Nursing education]
- name: Nursing theory
  description: Conceptual models that guide nursing practice.
  aliases: [nursing models, nursing science, theoretical foundations of nursing]
  broader: [Nursing]
- name: Nursing informatics
  description: Using information systems to support nursing work.
  roles: [nurse informaticist]
  broader: [Nursing]
  requires: [Nursing fundamentals, Electronic health records]
- name: Informed consent
  description: Making sure people understand and agree to treatment.
  aliases: [patient consent, surgical consent]
  broader: [Patient advocacy]
- name: Psychosocial care
  description: Meeting patients' and families' emotional needs.
  aliases: [psychosocial support, emotional support to patients, support to patients and families, emotional support for patients]
  broader: [Patient care]
  requires: [Psychology]
- name: Patient hygiene
  description: Keeping patients clean, comfortable and groomed.
  aliases: [bed baths, perineal care, incontinence care, bathing patients, bed making]
  broader: [Personal care assistance]
- name: Intake and output
  description: Measuring the fluids a patient takes and loses.
  aliases: [fluid balance monitoring, intake and output monitoring]
  broader: [Patient monitoring]
- name: Pressure injury prevention
  description: Protecting the skin of patients who cannot move.
  aliases: [pressure injuries, pressure ulcers, skin integrity, Braden scale, skin assessment]
  broader: [Wound care]
  requires: [Patient care]
- name: Ostomy care
  description: Caring for surgical openings and their appliances.
  aliases: [ostomy, colostomy, ileostomy, stoma care]
  broader: [Wound care]
  requires: [Nursing fundamentals]
- name: Chest tube and drain care
  description: Managing tubes that drain the chest and wounds.
  aliases: [chest tubes, surgical drains, wound vac, drain care]
  broader: [Medical-surgical nursing]
  requires: [Nursing fundamentals]
- name: Tracheostomy care
  description: Cleaning and suctioning a surgical airway.
  aliases: [tracheostomy, trach care]
  broader: [Medical-surgical nursing]
  requires: [Airway management]
- name: Patient restraint safety
  description: Limiting and monitoring the use of restraints.
  aliases: [restraints and seclusion, patient restraints, use of restraints]
  in_context: [seclusion]
  broader: [Patient safety]
  requires: [Patient care]
- name: Controlled substance handling
  description: Storing, counting and recording regulated drugs.
  aliases: [narcotic counts, drug diversion, controlled medications, DEA regulations]
  broader: [Medication administration]
  requires: [Pharmacology]
- name: Rapid response
  description: Recognizing and treating a patient who is deteriorating.
  aliases: [rapid response team, patient deterioration, clinical deterioration, deteriorating patient, life-threatening situations]
  in_context: [Rapid response]
  broader: [Critical care]
  requires: [Health assessment]
- name: Sepsis and shock care
  description: Treating life-threatening infection and circulatory failure.
  aliases: [sepsis, septic shock, cardiogenic shock, multisystem organ failure]
  broader: [Critical care]
  requires: [Pathophysiology, Health assessment]
- name: Mechanical circulatory support
  description: Managing machines that assist the heart and lungs.
  aliases: [ECMO, balloon pump, IABP, LVAD, Impella, ventricular assist devices]
  roles: [perfusionist]
  broader: [Critical care]
  requires: [Hemodynamic monitoring]
- name: Burn care
  description: Treating burns and their complications.
  aliases: [burn unit, burn patients, burn injuries]
  broader: [Trauma care]
  requires: [Wound care, Fluid and electrolyte balance]
- name: Critical care transport
  description: Caring for unstable patients in ambulances and aircraft.
  aliases: [flight nursing, air medical transport, interfacility transport]
  roles: [flight nurse, flight paramedic]
  broader: [Critical care]
  requires: [Critical care nursing]
- name: Preoperative care
  description: Assessing and preparing patients for surgery.
  aliases: [preoperative, pre-op, pre-admission testing, pre-operative, pre-procedure]
  broader: [Perioperative nursing]
  requires: [Health assessment]
- name: Surgical circulating
  description: Managing the operating room outside the sterile field.
  aliases: [circulating duties, scrub and circulate, circulate and scrub, scrubbing and circulating]
  in_context: [circulator, circulating]
  roles: [circulating nurse]
  broader: [Perioperative nursing]
  requires: [Aseptic technique, Nursing fundamentals]
- name: Orthopedic nursing
  description: Nursing patients with bone and joint problems.
  aliases: [orthopedic patients, orthopaedic nursing, cast care]
  roles: [orthopedic nurse]
  broader: [Medical-surgical nursing]
  requires: [Medical-surgical nursing]
- name: Neuroscience nursing
  description: Nursing patients with brain and spinal conditions.
  aliases: [neurological assessment, neuro ICU, neurocritical care, intracranial pressure, neuro checks]
  broader: [Medical-surgical nursing]
  requires: [Medical-surgical nursing]
- name: Postpartum care
  description: Caring for mothers in the weeks after birth.
  aliases: [postpartum, post-partum, postnatal care]
  broader: [Maternal-newborn nursing]
  requires: [Nursing fundamentals]
- name: Prenatal care
  description: Watching over health during pregnancy.
  aliases: [antepartum, antenatal, high-risk pregnancy, high-risk obstetrics]
  broader: [Maternal-newborn nursing]
  requires: [Health assessment]
- name: Newborn care
  description: Assessing and caring for healthy newborns.
  aliases: [newborn assessment, newborn nursery, Apgar, care of newborns]
  broader: [Maternal-newborn nursing]
  requires: [Nursing fundamentals]
- name: Pediatric critical care
  description: Caring for children with life-threatening conditions.
  aliases: [PICU, pediatric intensive care, pediatric ICU]
  broader: [Pediatric nursing]
  requires: [Pediatric nursing, Critical care nursing]
- name: School nursing
  description: Looking after pupils' health at school.
  aliases: [school health services, student health services]
  roles: [school nurse]
  broader: [Community health nursing]
  requires: [Pediatric nursing]
- name: Occupational health nursing
  description: Caring for workers' health and job injuries.
  aliases: [occupational medicine, medical surveillance, employee health nursing]
  roles: [occupational health nurse]
  broader: [Community health nursing]
  requires: [Health assessment]
- name: Correctional health care
  description: Caring for patients in jails and prisons.
  aliases: [correctional nursing, correctional healthcare, correctional medicine]
  roles: [correctional nurse]
  broader: [Health care practice]
  requires: [Nursing fundamentals]
- name: Forensic nursing
  description: Caring for victims while preserving evidence.
  aliases: [sexual assault examination, forensic examinations of patients]
  roles: [forensic nurse, sexual assault nurse examiner]
  broader: [Nursing]
  requires: [Health assessment]
- name: Resident assessment
  description: Completing the required assessments of nursing home residents.
  aliases: [Minimum Data Set, MDS assessments, RAI process]
  in_context: [MDS]
  roles: [MDS coordinator]
  broader: [Long-term care]
  requires: [Health assessment]
- name: Advance care planning
  description: Recording patients' wishes for future treatment.
  aliases: [advance directives, goals of care, living wills]
  broader: [Palliative care]
  requires: [Therapeutic communication]
- name: Medical equipment operation
  description: Setting up and checking bedside devices.
  aliases: [patient care equipment, durable medical equipment, operate medical equipment, use of medical equipment]
  broader: [Patient care]
- name: Anticoagulation management
  description: Dosing and monitoring blood thinners.
  aliases: [anticoagulation, anticoagulants, heparin, warfarin]
  broader: [Medication administration]
  requires: [Pharmacology]
- name: Clinical procedure assistance
  description: Preparing for and helping with bedside procedures.
  aliases: [bedside procedures, assist physicians, assists physicians, assisting physicians, assist with examinations, minor procedures]
  broader: [Patient care]
  requires: [Aseptic technique]
- name: Clinical protocols
  description: Following standing orders and standard care pathways.
  aliases: [clinical pathways, standing orders, care pathways, nursing protocols, treatment protocols, care bundles]
  broader: [Health care practice]
  requires: [Nursing fundamentals]
- name: Nursing ethics
  description: The moral duties of nurses to patients.
  aliases: [Code of Ethics for Nurses, ANA Code of Ethics, ethical nursing practice]
  broader: [Nursing standards]
- name: Shared governance in nursing
  description: Staff nurses taking part in practice decisions.
  aliases: [unit-based councils, nursing councils, unit practice council, professional practice model]
  in_context: [shared governance]
  broader: [Nursing leadership]
  requires: [Nursing standards]
- name: Nurse staffing
  description: Matching nurses to patients' needs each shift.
  aliases: [patient acuity, nurse scheduling, staffing assignments]
  broader: [Nursing leadership]
  requires: [Nursing delegation]
- name: Medication effect monitoring
  description: Watching for benefits and side effects of drugs.
  aliases: [medication side effects, adverse reactions, response to medications, therapeutic response, therapeutic drug monitoring]
  broader: [Medication administration]
  requires: [Pharmacology]
- name: Blood glucose monitoring
  description: Testing blood sugar and acting on the result.
  aliases: [blood glucose, glucose monitoring, glucometer, blood sugar checks]
  broader: [Diabetes care]
- name: Respiratory nursing
  description: Nursing patients with breathing problems.
  aliases: [respiratory assessment, respiratory distress, respiratory failure, pulmonary care, ARDS]
  broader: [Medical-surgical nursing]
  requires: [Respiratory physiology, Health assessment]
- name: Acute coronary care
  description: Recognizing and treating heart attacks.
  aliases: [acute coronary syndrome, myocardial infarction, STEMI, coronary care]
  broader: [Cardiac nursing]
  requires: [Cardiac monitoring]
- name: Transplant nursing
  description: Nursing patients before and after transplants.
  aliases: [transplant patients, transplant coordination]
  roles: [transplant coordinator]
  broader: [Medical-surgical nursing]
  requires: [Medical-surgical nursing]
- name: Peritoneal dialysis
  description: Filtering blood through the lining of the abdomen.
  aliases: [home dialysis]
  broader: [Dialysis]
  requires: [Fluid and electrolyte balance, Aseptic technique]
- name: Hospice care
  description: Comfort care for people near the end of life.
  aliases: [hospice, end-of-life care, postmortem care, hospice nursing]
  roles: [hospice nurse]
  broader: [Palliative care]
  requires: [Patient care]
- name: Family nursing
  description: Assessing and supporting the family as a unit.
  aliases: [family health nursing, caregiver education, caregiver training]
  broader: [Community health nursing]
  requires: [Nursing fundamentals]
- name: Therapeutic milieu
  description: Keeping a psychiatric unit safe and healing.
  aliases: [milieu therapy, milieu management, therapeutic environment]
  broader: [Psychiatric nursing]
  requires: [Therapeutic communication]
- name: Restorative care
  description: Helping residents keep their strength and independence.
  aliases: [restorative nursing, range of motion exercises]
  roles: [restorative aide]
  broader: [Long-term care]
  requires: [Personal care assistance]
- name: Feeding assistance
  description: Helping patients eat and drink safely.
  aliases: [feeding patients, aspiration precautions, assist with feeding, assistance with meals]
  broader: [Personal care assistance]
- name: Nursing pharmacology
  description: Drug classes, their actions and adverse effects, and the nurse's role in drug therapy.
  aliases: [pharmacology for nurses, pharmacology in nursing, pharmacology for nursing practice, pharmacological nursing]
  broader: [Nursing, Pharmacology]
  requires: [Anatomy and physiology]
- name: Advanced medical-surgical nursing
  description: Nursing care of adults with complex, acute and multisystem health problems.
  aliases: [complex health concepts, complex adult health, complex care nursing, advanced adult health nursing, nursing care of complex patients]
  broader: [Nursing]
  requires: [Medical-surgical nursing]
- name: Professional nursing practice
  description: The registered nurse's roles, legal and ethical duties, and transition to practice.
  aliases: [professional nursing concepts, professional issues in nursing, nursing trends and issues, transition to professional nursing, transition to nursing practice]
  broader: [Nursing]
- name: Nursing research
  description: Appraising studies and applying evidence to nursing practice.
  aliases: [evidence-based nursing, research in nursing, nursing inquiry]
  broader: [Evidence-based practice, Nursing]
- name: Practical nursing fundamentals
  description: Bedside skills, the nursing process and the role of the practical or vocational nurse.
  aliases: [practical nursing, vocational nursing, fundamentals of practical nursing, fundamentals of vocational nursing, practical nursing foundations, practical nursing skills]
  broader: [Nursing]
- name: Practical nursing of adults
  description: The practical or vocational nurse's medical-surgical care of adults with common disorders.
  aliases: [medical-surgical practical nursing, medical-surgical vocational nursing, intermediate vocational nursing, advanced vocational nursing, advanced practical nursing]
  broader: [Nursing]
  requires: [Practical nursing fundamentals]
- name: Practical nursing of mothers and children
  description: The practical or vocational nurse's care in pregnancy, birth, infancy and childhood.
  aliases: [maternal-child practical nursing, maternity and pediatric vocational nursing, maternal-child vocational nursing]
  broader: [Nursing]
  requires: [Practical nursing fundamentals]
- name: Nurse aide training
  description: Basic nursing skills, resident rights and personal care for nursing assistant certification.
  aliases: [nurse aide, nursing assistant skills, nurse assistant training, nursing assistant training, nursing assistant fundamentals]
  in_context: [nursing assistant, nurse assistant]
  broader: [Patient care]
- name: Advanced health assessment
  description: Comprehensive history, examination and diagnostic reasoning for advanced practice nurses.
  aliases: [advanced physical assessment]
  broader: [Advanced practice nursing]
  requires: [Health assessment]
- name: Advanced pathophysiology
  description: Graduate study of disease mechanisms across the lifespan for clinical diagnosis.
  aliases: [advanced physiology and pathophysiology]
  broader: [Pathophysiology]
  requires: [Anatomy and physiology]
- name: Advanced pharmacology
  description: Graduate pharmacokinetics, pharmacotherapeutics and prescribing for advanced practice.
  aliases: [advanced pharmacotherapeutics, advanced clinical pharmacology]
  broader: [Pharmacology]
